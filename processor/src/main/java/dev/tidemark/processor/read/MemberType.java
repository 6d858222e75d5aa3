package dev.tidemark.processor.read;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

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

    static MemberType of(Site site, Elements elements, Types types) throws Rejection {
        TypeMirror type = declaredBy(site);
        String name = nameOf(type.getKind() == TypeKind.TYPEVAR ? types.erasure(type) : type);
        if (type.getKind() == TypeKind.ERROR) {
            throw site.reject(Problem.UNRESOLVED, name);
        }
        for (MemberType candidate : values()) {
            if (candidate.names.contains(name)) {
                return candidate;
            }
        }
        if (name.equals("float") || name.equals("java.lang.Float")) {
            throw site.reject(Problem.FLOAT);
        }
        for (MemberType candidate : values()) {
            if (candidate.names.stream()
                    .filter(OPEN::contains)
                    .map(elements::getTypeElement)
                    .anyMatch(open -> open != null
                            && (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR)
                            && types.isSubtype(type, open.asType()))) {
                return candidate;
            }
        }
        throw site.reject(Problem.UNSUPPORTED_TYPE, type, supported());
    }

    static TypeMirror declaredBy(Site site) {
        return site.member() instanceof ExecutableElement method
                ? method.getReturnType()
                : site.member().asType();
    }

    /** Not {@code toString()}, which would include annotations such as {@code @Nullable}. */
    static String nameOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.ERROR
                ? ((TypeElement) ((DeclaredType) type).asElement())
                        .getQualifiedName()
                        .toString()
                : type.getKind().name().toLowerCase(Locale.ROOT);
    }

    private static String supported() {
        return Arrays.stream(values())
                .flatMap(type -> type.names.stream())
                .map(name -> name.replaceFirst("^java\\.(lang|time|math)\\.", ""))
                .collect(joining(", "));
    }
}
