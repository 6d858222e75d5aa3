package sample

import dev.tidemark.EventTime
import dev.tidemark.EventTimeStrategy
import java.time.Instant
import java.util.concurrent.TimeUnit.SECONDS

data class Click(val page: String, @EventTime(unit = [SECONDS], maxLag = "5s") val time: Long)

data class Visit(@get:EventTime val start: Instant?)

/** Fails unless the generated code reads 2024-03-05T10:15:30Z. */
fun main() {
    val strategy: EventTimeStrategy<Click> = ClickEventTime.strategy()
    val assigner = strategy.createTimestampAssigner { null }

    check(assigner.extractTimestamp(Click("/home", 1_709_633_730), 0) == 1_709_633_730_000)
    check(VisitEventTime.timestampOf(Visit(Instant.parse("2024-03-05T10:15:30Z"))) == 1_709_633_730_000)
}
