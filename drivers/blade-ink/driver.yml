name: blade-ink
suite: ink
roles: [runtime]
language: Java
homepage: https://github.com/bladecoder/blade-ink
issues: https://github.com/bladecoder/blade-ink/issues
needs:
  - {command: java, install: Java 17 or later}
  - {command: javac, install: "a JDK, 17 or later", build: true}
  - {command: jar, install: "a JDK, 17 or later", build: true}
  - {command: mvn, install: Maven 3.6.3 or later, build: true}
files: [../shared/Worker.java]
install:
  - [mvn, --batch-mode, --quiet, "dependency:copy-dependencies", -DoutputDirectory=lib, "-Dlibrary.version={version}"]
  # Inline concatenation spares each start the JVM's set-up of method handles.
  - [javac, --release, "17", -XDstringConcat=inline, -cp, "lib/*", -d, classes, Shim.java, Player.java, Values.java, ../shared/Worker.java]
  - [jar, --create, --no-compress, --file, lib/shim.jar, -C, classes, .]
run:
  - java
  # A quick start matters more than peak speed.
  - -XX:TieredStopAtLevel=1
  - -XX:+UseSerialGC
  - -XX:-UsePerfData
  # Results must not depend on the user's locale.
  - -Dfile.encoding=UTF-8
  - -Duser.language=en
  - -Duser.country=US
  - -cp
  - "{dir}/lib/*"
  - Shim
versions:
  - version: 1.2.0
releases: {since: 1.2.0}
