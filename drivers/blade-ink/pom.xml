<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>proofboard</groupId>
  <artifactId>blade-ink-shim</artifactId>
  <version>1</version>

  <properties>
    <library.version>1.2.0</library.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.bladecoder.ink</groupId>
      <artifactId>blade-ink</artifactId>
      <version>${library.version}</version>
    </dependency>
    <dependency>
      <groupId>com.eclipsesource.minimal-json</groupId>
      <artifactId>minimal-json</artifactId>
      <version>0.9.5</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>
</project>
