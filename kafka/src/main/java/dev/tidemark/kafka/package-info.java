/**
 * Lets silence move event time only while the broker confirms it. Start at
 * {@link dev.tidemark.kafka.QuietKafkaSource}.
 *
 * <p>It may touch the Kafka connector and client, and of the runtime, {@code StrategyAccess} and
 * {@code SilenceMonitor} alone.
 */
package dev.tidemark.kafka;
