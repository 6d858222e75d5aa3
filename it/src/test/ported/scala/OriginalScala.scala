package release

import java.time.Duration
import org.apache.flink.api.common.eventtime.SerializableTimestampAssigner
import org.apache.flink.api.common.eventtime.WatermarkStrategy
import org.apache.flink.streaming.api.datastream.DataStream

object OriginalScala {
  def timed(input: DataStream[java.lang.Long]): DataStream[java.lang.Long] =
    input.assignTimestampsAndWatermarks(
      WatermarkStrategy
        .forBoundedOutOfOrderness[java.lang.Long](Duration.ofSeconds(1))
        .withTimestampAssigner(new SerializableTimestampAssigner[java.lang.Long] {
          override def extractTimestamp(time: java.lang.Long, previous: Long): Long = time
        }))
}
