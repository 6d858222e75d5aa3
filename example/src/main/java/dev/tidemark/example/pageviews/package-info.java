/** Page views per minute from Kafka, in a job that no record can stop and that accounts for every one. */
@NullMarked
package dev.tidemark.example.pageviews;

import org.jspecify.annotations.NullMarked;
