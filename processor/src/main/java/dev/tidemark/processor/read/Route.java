package dev.tidemark.processor.read;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * The members that lead from a record to its time.
 *
 * @param name how messages name the time, such as {@code Reading.header.ts}
 * @param steps at least one; the last yields the time
 * @param meaning the annotation that says what the value means
 */
record Route(String name, List<Step> steps, TypeMirror valueType, Site meaning) {

    /**
     * One read of a field or call of a method.
     *
     * @param name as it is written in a path
     * @param holder the class of what is read from; or for a static method, the method's class
     */
    record Step(String name, DeclaredType holder, Element accessor) {}
}
