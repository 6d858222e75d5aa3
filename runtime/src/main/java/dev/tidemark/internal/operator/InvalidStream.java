package dev.tidemark.internal.operator;

import dev.tidemark.InvalidRecord;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.lang.invoke.SerializedLambda;
import java.util.HashMap;
import java.util.Map;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.common.typeutils.CompositeType;
import org.apache.flink.api.java.typeutils.PojoTypeInfo;
import org.apache.flink.api.java.typeutils.RowTypeInfo;
import org.apache.flink.api.java.typeutils.TupleTypeInfo;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.transformations.SideOutputTransformation;
import org.apache.flink.util.OutputTag;

/** The side output of {@code Triage}, with the types that Flink cannot work out for it. */
public final class InvalidStream<T> extends DataStream<InvalidRecord<T>> {
    private static final String RECORD = "record";

    /** It builds what {@code getSideOutput} does, whose return type changed in Flink 1.16. */
    public InvalidStream(DataStream<T> splitter, OutputTag<InvalidRecord<T>> tag) {
        super(splitter.getExecutionEnvironment(), new SideOutputTransformation<>(splitter.getTransformation(), tag));
    }

    @SuppressWarnings("unchecked") // A class literal cannot carry its type argument.
    public static <T> OutputTag<InvalidRecord<T>> tagFor(TypeInformation<T> recordType) {
        Map<String, TypeInformation<?>> fields = new HashMap<>();
        fields.put(RECORD, allowingNulls(recordType));
        fields.put("reason", Types.STRING);
        Class<InvalidRecord<T>> type = (Class<InvalidRecord<T>>) (Class<?>) InvalidRecord.class;
        return new OutputTag<>("tidemark-invalid", Types.POJO(type, fields));
    }

    /** A null time is a usual reason to be here, and a tuple's serializer refuses nulls. That of a POJO does not. */
    private static TypeInformation<?> allowingNulls(TypeInformation<?> type) {
        if (!(type instanceof TupleTypeInfo || type instanceof PojoTypeInfo || type instanceof RowTypeInfo)) {
            return type;
        }
        CompositeType<?> composite = (CompositeType<?>) type;
        String[] names = composite.getFieldNames();
        TypeInformation<?>[] types = new TypeInformation<?>[names.length];
        Map<String, TypeInformation<?>> byName = new HashMap<>();
        boolean holdsTuple = type instanceof TupleTypeInfo;
        for (int i = 0; i < names.length; i++) {
            types[i] = allowingNulls(composite.getTypeAt(i));
            byName.put(names[i], types[i]);
            holdsTuple |= !types[i].equals(composite.getTypeAt(i));
        }
        if (!holdsTuple) {
            return type;
        }
        return type instanceof RowTypeInfo ? Types.ROW_NAMED(names, types) : Types.POJO(type.getTypeClass(), byName);
    }

    @Override
    public <R> SingleOutputStreamOperator<R> map(MapFunction<InvalidRecord<T>, R> mapper) {
        return isGetRecord(mapper)
                ? map(mapper, ((CompositeType<?>) getType()).<R>getTypeAt(RECORD))
                : super.map(mapper);
    }

    /** Flink sees that {@code InvalidRecord::getRecord} returns a {@code T}, but not what that is. */
    private static boolean isGetRecord(MapFunction<?, ?> mapper) {
        try (GetRecordFinder finder = new GetRecordFinder()) {
            finder.writeObject(mapper);
            return finder.found;
        } catch (IOException e) {
            // Flink serializes it next, and says what is wrong in its own words.
            return false;
        }
    }

    /** A method reference tells what it refers to when it is serialized. */
    private static final class GetRecordFinder extends ObjectOutputStream {
        boolean found;

        GetRecordFinder() throws IOException {
            super(new ByteArrayOutputStream());
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object mapper) {
            if (mapper instanceof SerializedLambda) {
                SerializedLambda lambda = (SerializedLambda) mapper;
                found = lambda.getImplMethodName().equals("getRecord")
                        && lambda.getImplClass().replace('/', '.').equals(InvalidRecord.class.getName());
            }
            // Nothing within it is of interest.
            return "";
        }
    }
}
