<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tidemark</groupId>
    <artifactId>tidemark-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>tidemark-it</artifactId>
  <name>Tidemark integration tests</name>
  <description>Black-box tests: running Flinks of each release, Kafka, clusters and the sample builds.</description>

  <properties>
    <module.name>dev.tidemark.it</module.name>
    <maven.install.skip>true</maven.install.skip>
    <example.directory>${project.basedir}/../example/target</example.directory>
    <sample.repository>${project.build.directory}/repository</sample.repository>
    <skipSamples>${skipTests}</skipSamples>
    <!-- Tests that start Kafka or a cluster are tagged "cluster", and most of the Flink releases "all-releases". -->
    <excludedGroups>cluster,all-releases</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tidemark</groupId>
      <artifactId>tidemark-example</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tidemark</groupId>
      <artifactId>tidemark-example</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tidemark</groupId>
      <artifactId>tidemark-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-streaming-java</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-clients</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-connector-base</artifactId>
      <version>${flink.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.flink</groupId>
      <artifactId>flink-connector-files</artifactId>
      <version>${flink.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.tidemark</groupId>
              <artifactId>tidemark-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <!-- These tests need the other modules' jars, so none runs before packaging. -->
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <skip>true</skip>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <classesDirectory>${project.build.outputDirectory}</classesDirectory>
          <systemPropertyVariables>
            <build.directory>${project.build.directory}</build.directory>
            <example.directory>${example.directory}</example.directory>
            <expected.flink>${flink.version}</expected.flink>
            <maven.home>${maven.home}</maven.home>
            <sample.repository>${sample.repository}</sample.repository>
            <tidemark.version>${project.version}</tidemark.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <!-- Builds and runs each sample, with Tidemark installed in a repository of their own. -->
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <projectsDirectory>samples</projectsDirectory>
          <cloneProjectsTo>${project.build.directory}/samples</cloneProjectsTo>
          <localRepositoryPath>${sample.repository}</localRepositoryPath>
          <settingsFile>samples/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <scope>test</scope>
          <goals>
            <goal>test</goal>
          </goals>
          <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <skipInstallation>${skipSamples}</skipInstallation>
          <skipInvocation>${skipSamples}</skipInvocation>
        </configuration>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>flink2</id>
      <properties>
        <flink.version>2.3.0</flink.version>
        <example.directory>${project.basedir}/../example/target/flink2</example.directory>
        <skipTests>false</skipTests>
        <skipSamples>true</skipSamples>
        <!-- These do not depend on the Flink that the tests themselves run on. -->
        <groups>!once</groups>
      </properties>
      <build>
        <directory>${project.basedir}/target/flink2</directory>
      </build>
    </profile>
    <profile>
      <id>cluster</id>
      <properties>
        <excludedGroups>none</excludedGroups>
      </properties>
    </profile>
  </profiles>
</project>
