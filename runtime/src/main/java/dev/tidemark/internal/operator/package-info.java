/** The operators that the root package adds to a job. */
package dev.tidemark.internal.operator;
