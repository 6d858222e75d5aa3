<?xml version="1.0" encoding="UTF-8"?>
<!-- No Flink, no processor and no generated code. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sample</groupId>
    <artifactId>shared-model</artifactId>
    <version>1</version>
  </parent>

  <artifactId>model</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.tidemark</groupId>
      <artifactId>tidemark-runtime</artifactId>
      <version>${tidemark.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
