package dev.tidemark.sql.function;

import java.util.Optional;
import org.apache.flink.table.types.inference.CallContext;

/** The arguments of a call that are known while it is planned. */
final class Literals {
    private Literals() {}

    /** Empty unless the argument is a literal of that type. */
    static <V> Optional<V> literal(CallContext call, int position, Class<V> type) {
        return call.isArgumentLiteral(position) ? call.getArgumentValue(position, type) : Optional.empty();
    }
}
