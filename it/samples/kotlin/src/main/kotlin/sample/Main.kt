package sample

import dev.tidemark.EventTime
import dev.tidemark.EventTimeStrategy
import java.time.Instant
import java.util.concurrent.TimeUnit.SECONDS

data class Click(val page: String, @EventTime(unit = [SECONDS], maxLag = "5s") val time: Long)

data class Visit(@get:EventTime val start: Instant?)

@EventTime(path = "first.time")
data class Session(val first: Click?)

@EventTime(of = Visit::class, name = "SlowVisits", maxLag = "1m")
@EventTime(of = Session::class, name = "SlowSessions", maxLag = "1m")
class Job {
    companion object {
        @JvmStatic
        @EventTime(unit = [SECONDS])
        fun line(csv: String): String = csv.substringAfter(',')
    }
}

object Times {
    @JvmStatic
    @EventTime
    fun pair(pair: Pair<String, Long>): Long = pair.second
}

@JvmInline
value class Millis(val value: Long)

data class Ping(@EventTime @get:JvmName("getTime") val time: Millis)

data class Pong(@EventTime @get:JvmName("getTime") internal val time: Long)

sealed interface Activity {
    @get:EventTime(maxLag = "5s")
    val time: Instant
}

data class Login(override val time: Instant) : Activity

/** Fails unless the generated code reads 2024-03-05T10:15:30Z. */
fun main() {
    val strategy: EventTimeStrategy<Click> = ClickEventTime.strategy()
    val assigner = strategy.createTimestampAssigner { null }
    val click = Click("/home", 1_709_633_730)
    val instant = Instant.parse("2024-03-05T10:15:30Z")
    val millis = instant.toEpochMilli()

    val times = listOf(
        assigner.extractTimestamp(click, 0),
        VisitEventTime.timestampOf(Visit(instant)),
        SessionEventTime.timestampOf(Session(click)),
        SlowVisits.timestampOf(Visit(instant)),
        SlowSessions.timestampOf(Session(click)),
        Job_LineEventTime.timestampOf("a,1709633730"),
        Times_PairEventTime.timestampOf("a" to millis),
        PingEventTime.timestampOf(Ping(Millis(millis))),
        PongEventTime.timestampOf(Pong(millis)),
        ActivityEventTime.timestampOf(Login(instant)),
    )
    check(times.all { it == millis }) { times }
}
