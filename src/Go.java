package dev.tidemark.promises;
import java.util.*; import java.util.function.*; import dev.tidemark.promises.Scenario.*;
public class Go { static List<Outcome> all; static boolean v;
 static void c(String n, Predicate<Scenario> p, Predicate<Outcome> b) { var l = all.stream().filter(o->p.test(o.scenario)).toList(); var x=l.stream().filter(b).toList(); System.out.println(n+": "+x.size()+"/"+l.size()); if (v && x.size()<30) x.stream().limit(6).forEach(o->System.out.println("    "+o)); }
 public static void main(String[] a) { v=a.length>1; var tw=List.of(Twist.values()).subList(1,Twist.values().length); var ss=new ArrayList<Scenario>();
  for(int s=0;s<Integer.parseInt(a[0]);s++) for(Fault f:Fault.values()) for(Feed d:f.feeds()){ss.add(new Scenario(s,f,d,Twist.NONE)); if (tw.get(s%tw.size())!=Twist.PUNCTUATED || v) ss.add(new Scenario(s,f,d,tw.get(s%tw.size())));}
  all=ss.parallelStream().map(SourceReader::run).toList();
  Predicate<Scenario> per=s->s.twist!=Twist.PUNCTUATED, right=s->s.fault==Fault.NONE, ahead=s->s.fault==Fault.ONE_AHEAD||s.fault==Fault.SHARE_AHEAD||s.fault==Fault.RUNS_AHEAD;
  c("no leap differ",per.and(right).and(s->!s.hasLeaps()),o->o.differedFromFlink); c("differ",per.and(right),o->o.differedFromFlink); c("trail",per.and(right),o->o.isOver(40,o.longestDelay)); c("right lose",right,o->o.lostByTidemark>0);
  for(Feed d:Feed.values()) c(""+d,ahead.and(s->s.feed==d&&s.twist==Twist.NONE),o->o.lostByTidemark>0);
  for(Twist t:tw) c(""+t,ahead.and(s->s.twist==t),o->o.lostByTidemark>0);
  c("future",s->s.fault==Fault.MOSTLY_FUTURE&&s.twist!=Twist.ALIGNMENT,o->o.lostByTidemark>0); c("split ahead",s->s.fault==Fault.SPLIT_AHEAD,o->o.isOver(40,o.longestDelay));
  c("past",s->s.fault==Fault.STRAGGLERS||s.fault==Fault.RUNS_BEHIND,o->o.isOver(60,o.longestDelayWhileReading));
 }}
