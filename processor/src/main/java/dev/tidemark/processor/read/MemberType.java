package dev.tidemark.processor.read;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The types that can hold a time, grouped by the attributes that apply to them. */
enum MemberType {
    WHOLE_NUMBER("long", "java.lang.Long", "java.math.BigInteger"),
    NUMBER("double", "java.lang.Double", "java.math.BigDecimal", "java.lang.Number"),
    SMALL_NUMBER("int", "java.lang.Integer"),
    TEXT("java.lang.String", "java.lang.CharSequence"),
    ABSOLUTE(
            "java.time.Instant",
            "java.time.OffsetDateTime",
            "java.time.ZonedDateTime",
            "java.util.Date",
            "java.sql.Timestamp",
            "java.util.Calendar"),
    LOCAL("java.time.LocalDateTime", "java.time.LocalDate", "java.sql.Date"),
    JODA("org.joda.time.ReadableInstant"),
    PROTOBUF("com.google.protobuf.Timestamp");

    /** Any subtype of these will do as well. */
    private static final Set<String> OPEN =
            Set.of("java.lang.CharSequence", "java.util.Calendar", "org.joda.time.ReadableInstant");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> names;

    MemberType(String... names) {
        this.names = List.of(names);
    }

    /** It is empty for a type that cannot hold a time. */
    static Optional<MemberType> of(TypeMirror type, Scope scope) {
        List<DeclaredType> bounds = Scope.classesOf(type);
        String name = nameOf(bounds.isEmpty() ? type : bounds.get(0));
        return Arrays.stream(values())
                .filter(candidate -> candidate.names.contains(name))
                .findFirst()
                .or(() -> Arrays.stream(values())
                        .filter(candidate ->
                                candidate.names.stream().anyMatch(open -> OPEN.contains(open) && scope.isA(type, open)))
                        .findFirst());
    }

    /** A number or a text may be anything. */
    boolean isAlwaysATime() {
        return this == ABSOLUTE || this == LOCAL || this == JODA || this == PROTOBUF;
    }

    /** Such as "an Instant". */
    static String withArticle(TypeMirror type) {
        String name = simpleNameOf(type);
        return ("AEIOUaeiou".indexOf(name.charAt(0)) >= 0 ? "an " : "a ") + name;
    }

    static String simpleNameOf(TypeMirror type) {
        List<DeclaredType> bounds = Scope.classesOf(type);
        return bounds.isEmpty()
                ? nameOf(type)
                : bounds.get(0).asElement().getSimpleName().toString();
    }

    /** Not {@code toString()}, which would include annotations such as {@code @Nullable}. */
    static String nameOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.ERROR
                ? ((TypeElement) ((DeclaredType) type).asElement())
                        .getQualifiedName()
                        .toString()
                : type.getKind().name().toLowerCase(Locale.ROOT);
    }

    static String supported() {
        return Arrays.stream(values())
                .flatMap(type -> type.names.stream())
                .map(name -> name.replaceFirst("^java\\.(lang|time|math)\\.", ""))
                .collect(joining(", "));
    }
}
