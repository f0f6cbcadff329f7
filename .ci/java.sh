#!/bin/bash
# Checks the Java binding. Run it from the repository's root, after `make library`.
set -euo pipefail
# shellcheck source=.ci/common.sh
. .ci/common.sh

need_maven

project=bindings/java
jna=/usr/share/java/jna.jar

step "java: build and test"
rm -f $project/target/libchess-*.jar
$project/mvn-offline.sh --quiet package

step "java: everything public has sound Javadoc"
# Doclint's "missing" group also wants a tag for every parameter, so only "no comment" counts.
report=$(javadoc -quiet -Xdoclint:all -Xmaxwarns 10000 -encoding UTF-8 -cp $jna \
    -d $project/target/javadoc -sourcepath $project/src/main/java org.libchess 2>&1) || {
    grep -A2 error <<<"$report"
    exit 1
}
if grep -A1 'no comment' <<<"$report"; then exit 1; fi

step "java: the interface's lister compiles cleanly"
javac -Xlint:all -Werror -d $project/target/lister tests/interface/ListJava.java

step "java: the jar works outside the checkout"
$project/test-jar.sh $project/target/libchess-*.jar $jna
