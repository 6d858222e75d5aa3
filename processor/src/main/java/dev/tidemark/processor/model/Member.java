package dev.tidemark.processor.model;

import com.palantir.javapoet.TypeName;

/**
 * How the time of one class of records is read.
 *
 * @param name how messages name the time, such as {@code Click.timestamp}
 */
public record Member(String name, TypeName recordType, Access access, Conversion conversion) {}
