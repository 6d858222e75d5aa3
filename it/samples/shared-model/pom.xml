<?xml version="1.0" encoding="UTF-8"?>
<!-- Domain classes in a module of their own, and a job that uses them. Gradle builds the same folders. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>sample</groupId>
  <artifactId>shared-model</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>model</module>
    <module>job</module>
  </modules>

  <properties>
    <tidemark.version>@project.version@</tidemark.version>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
  </properties>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
