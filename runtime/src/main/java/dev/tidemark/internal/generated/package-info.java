/**
 * What generated code names besides the converters, the bases of the old extractors included. These names stand in
 * users' class files, so they stay as they are. It may touch {@code strategy} and the packages below that.
 */
package dev.tidemark.internal.generated;
