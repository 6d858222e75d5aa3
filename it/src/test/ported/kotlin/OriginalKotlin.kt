@file:JvmName("OriginalKotlin")

package release.originalkotlin

import java.time.Duration
import org.apache.flink.api.common.eventtime.WatermarkStrategy
import org.apache.flink.streaming.api.datastream.DataStream

fun timed(input: DataStream<Long>): DataStream<Long> =
    input.assignTimestampsAndWatermarks(
        WatermarkStrategy.forBoundedOutOfOrderness<Long>(Duration.ofSeconds(1))
            .withTimestampAssigner { time, _ -> time }
    )
