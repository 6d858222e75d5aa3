package dev.tidemark.sql;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds all public interfaces of an object. */
final class Interfaces {
    private Interfaces() {}

    static Set<Class<?>> of(Object object) {
        Set<Class<?>> found = new LinkedHashSet<>();
        add(object.getClass(), found);
        return found;
    }

    private static void add(@Nullable Class<?> type, Set<Class<?>> found) {
        if (type != null) {
            if (type.isInterface() && Modifier.isPublic(type.getModifiers())) {
                found.add(type);
            }
            Arrays.stream(type.getInterfaces()).forEach(each -> add(each, found));
            add(type.getSuperclass(), found);
        }
    }
}
