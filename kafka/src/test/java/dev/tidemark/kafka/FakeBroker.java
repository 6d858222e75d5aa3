package dev.tidemark.kafka;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** Answers at once, as a test tells it to. A partition is at its end unless it is told otherwise. */
final class FakeBroker implements Broker {
    final List<Map<TopicPartition, Long>> questions = new ArrayList<>();
    final Map<TopicPartition, PartitionStatus> statuses = new HashMap<>();

    /** If it is set, it is the answer to every question. */
    @Nullable
    CompletableFuture<Map<TopicPartition, PartitionStatus>> fixedAnswer;

    void fail() {
        fixedAnswer = CompletableFuture.failedFuture(new TimeoutException("with the password s3cret"));
    }

    void recover() {
        fixedAnswer = null;
    }

    @Override
    public CompletableFuture<Map<TopicPartition, PartitionStatus>> statusOf(
            Map<TopicPartition, Long> positions, Duration timeout) {
        questions.add(positions);
        Map<TopicPartition, PartitionStatus> answer = new HashMap<>();
        positions.keySet().forEach(each -> answer.put(each, statuses.getOrDefault(each, PartitionStatus.AT_END)));
        return fixedAnswer == null ? CompletableFuture.completedFuture(answer) : fixedAnswer;
    }

    @Override
    public void close() {}
}
