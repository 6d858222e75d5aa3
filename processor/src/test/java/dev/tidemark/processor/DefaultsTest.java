package dev.tidemark.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tidemark.EventTime;
import dev.tidemark.EventTimeStrategy;
import dev.tidemark.InvalidEventTimeException;
import dev.tidemark.OnInvalid;
import dev.tidemark.OnLate;
import dev.tidemark.Watermarks;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.flink.util.InstantiationUtil;
import org.junit.jupiter.api.Test;

/** The processor writes no call for a default, so the annotation and the runtime must agree on what that is. */
class DefaultsTest {
    private static final Map<String, Object> DECLARED = Arrays.stream(EventTime.class.getDeclaredMethods())
            .collect(Collectors.toMap(Method::getName, Method::getDefaultValue));

    @Test
    void aStrategyStartsWithTheAnnotationsDefaults() throws Exception {
        EventTimeStrategy<Object> plain = EventTimeStrategy.ofRecordTimestamp();
        EventTimeStrategy<Object> spelledOut = plain.withMaxLag(Duration.ZERO)
                .withWatermarks((Watermarks) DECLARED.get("watermarks"))
                .withOnLate((OnLate) DECLARED.get("onLate"));

        assertThat(InstantiationUtil.serializeObject(spelledOut)).isEqualTo(InstantiationUtil.serializeObject(plain));
        assertThat(DECLARED).containsEntry("onInvalid", OnInvalid.FAIL);
        assertThatThrownBy(() -> plain.createTimestampAssigner(null).extractTimestamp("record", -1))
                .isInstanceOf(InvalidEventTimeException.class);
    }
}
