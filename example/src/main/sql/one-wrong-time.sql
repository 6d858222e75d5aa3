-- Counts 5,000 generated rows in windows, first as Flink does and then with Tidemark.
-- The 100th row is eight hours ahead.
SET 'sql-client.execution.result-mode' = 'tableau';
SET 'parallelism.default' = '1';

CREATE TABLE clicks (
  id BIGINT,
  ts AS TO_TIMESTAMP_LTZ(1709632800000 + 100 * id + IF(id = 100, 8 * 3600000, 0), 3),
  WATERMARK FOR ts AS ts - INTERVAL '5' SECOND
) WITH (
  'connector' = 'datagen',
  'rows-per-second' = '1000',
  'fields.id.kind' = 'sequence', 'fields.id.start' = '1', 'fields.id.end' = '5000'
);

SELECT window_start, COUNT(*) AS clicks
FROM TABLE(TUMBLE(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' HOUR))
GROUP BY window_start, window_end;

LOAD MODULE tidemark;

ALTER TABLE clicks MODIFY WATERMARK FOR ts AS GUARDED_WATERMARK(ts, INTERVAL '5' SECOND);

SELECT window_start, COUNT(*) AS clicks
FROM TABLE(TUMBLE(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' HOUR))
GROUP BY window_start, window_end;
