package dev.tidemark.kafka;

import static dev.tidemark.kafka.FakeLog.PARTITION;
import static dev.tidemark.kafka.PartitionStatus.AT_END;
import static dev.tidemark.kafka.PartitionStatus.DELETED;
import static dev.tidemark.kafka.PartitionStatus.OPEN_TRANSACTION;
import static dev.tidemark.kafka.PartitionStatus.UNREAD;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The partition has the offsets 10 to 19. The last two are markers, and the others records. */
class EndFinderTest {
    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    private final FakeLog log = new FakeLog();
    private EndFinder finder = finder(false);

    EndFinderTest() {
        log.start = 10;
        log.end = 20;
        LongStream.range(10, 18).forEach(log.records::add);
    }

    private EndFinder finder(boolean resetsToEarliest) {
        return new EndFinder(() -> log.client(false), () -> log.client(true), resetsToEarliest);
    }

    private PartitionStatus statusAt(long position) {
        return finder.statusOf(Map.of(PARTITION, position), TIMEOUT).get(PARTITION);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            at the end                                 | 20 |    | AT_END | AT_END
            before markers                             | 18 |    | AT_END | AT_END
            before a record                            | 17 |    | UNREAD | UNREAD
            told to start at the end                   | -1 |    | AT_END | AT_END
            told to start at the beginning             | -2 |    | UNREAD | UNREAD
            at a committed offset before a record      | -3 | 17 | UNREAD | UNREAD
            at a committed offset before markers       | -3 | 18 | AT_END | AT_END
            with no committed offset                   | -3 |    | AT_END | UNREAD
            at a committed offset that has expired     | -3 | 2  | AT_END | UNREAD
            at a restored offset that has expired      | 2  |    | AT_END | UNREAD
            beyond the end of a topic that is made new | 50 |    | AT_END | UNREAD
            """)
    void itFindsWhatTheSourcesClientWould(
            String where,
            long position,
            @Nullable Long committed,
            PartitionStatus ifLatest,
            PartitionStatus ifEarliest) {
        log.committed = committed;
        assertThat(statusAt(position)).as(where).isEqualTo(ifLatest);

        finder = finder(true);
        assertThat(statusAt(position)).as(where).isEqualTo(ifEarliest);
    }

    @Test
    void aGapIsReadOnlyOnce() {
        assertThat(List.of(statusAt(17), statusAt(17), statusAt(18), statusAt(18)))
                .containsExactly(UNREAD, UNREAD, AT_END, AT_END);
        assertThat(log.polls).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 2, 18})
    void aRecordThatComesLaterIsUnread(long position) {
        statusAt(position);
        log.records.add(log.end++);

        assertThat(statusAt(position)).isEqualTo(UNREAD);
    }

    @Test
    void aTransactionHoldsUntilItIsAborted() {
        log.openTransactionFrom = 20L;
        log.end = 30;
        assertThat(statusAt(18)).isEqualTo(OPEN_TRANSACTION);

        log.openTransactionFrom = null;
        assertThat(statusAt(18)).isEqualTo(AT_END);
    }

    @Test
    void unreadRecordsHoldNoLongerOnceTheyHaveExpired() {
        finder = finder(true);
        assertThat(statusAt(17)).isEqualTo(UNREAD);

        log.start = 20;
        assertThat(statusAt(17)).isEqualTo(AT_END);
    }

    @Test
    void aTopicThatIsMadeAgainWhileTheSourceIsAtItsEndIsFollowed() {
        finder = finder(true);
        statusAt(18);
        log.records.clear();
        log.start = 0;
        log.end = 0;
        assertThat(statusAt(18)).isEqualTo(AT_END);

        log.records.add(log.end++);
        assertThat(statusAt(18)).isEqualTo(UNREAD);
    }

    @Test
    void aPartitionThatTheClientHasNotHeardOfIsNotTakenForDeleted() {
        log.isNewToClients = true;
        PartitionStatus fromCache = statusAt(17);
        log.isNewToClients = false;

        assertThat(List.of(fromCache, statusAt(17)))
                .noneMatch(PartitionStatus::confirmsEnd)
                .endsWith(UNREAD);
    }

    @Test
    void oneEmptyAnswerConfirmsNothingAndStartsTheCountAgain() {
        log.isForgotten = true;

        assertThat(statusAt(17)).matches(status -> !status.confirmsEnd() && status.holdsUpProducers());
    }

    @Test
    void partitionsThatAreGoneCostTheOthersNoAnswerAndTheBrokerFewConnections() {
        TopicPartition ofDeletedTopic = new TopicPartition("deleted", 0);
        TopicPartition ofSmallerTopic = new TopicPartition(PARTITION.topic(), 1);
        Map<TopicPartition, Long> positions = Map.of(PARTITION, 20L, ofDeletedTopic, 5L, ofSmallerTopic, 5L);
        assertThat(finder.statusOf(positions, TIMEOUT)).containsEntry(PARTITION, AT_END);

        for (int second = 0; second < 40; second++) {
            assertThat(finder.statusOf(positions, TIMEOUT))
                    .isEqualTo(Map.of(PARTITION, AT_END, ofDeletedTopic, DELETED, ofSmallerTopic, DELETED));
        }
        assertThat(log.clients).isLessThan(4);
    }

    @Test
    void aDeletedPartitionThatIsAddedAgainIsFound() {
        log.isNewToClients = true;
        statusAt(17);
        assertThat(statusAt(17)).isEqualTo(DELETED);

        log.isNewToClients = false;
        assertThat(LongStream.range(0, 100).mapToObj(second -> statusAt(17))).endsWith(UNREAD);
    }
}
