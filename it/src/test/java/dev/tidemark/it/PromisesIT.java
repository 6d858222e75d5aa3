package dev.tidemark.it;

import dev.tidemark.promises.PromisesTest;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.parallel.Isolated;

/** The runtime's own build checks the promises through Flink 1.20's classes. This checks them through Flink 2's. */
@EnabledIfSystemProperty(named = "expected.flink", matches = "2\\..*")
@Isolated("It keeps both cores busy")
class PromisesIT extends PromisesTest {}
