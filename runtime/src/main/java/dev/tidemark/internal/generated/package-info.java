/**
 * What generated code names besides the converters, the bases of the old extractors included. These names stand in
 * users' class files, so they stay as they are.
 */
package dev.tidemark.internal.generated;
