import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    id: test

    name: "Console"

    function show() {
        click("dataPanel/enlarge");
        click("consoleTab");
    }

    function run(text) {
        click("console/input");
        see("console/input").text = text;
        keyClick(Qt.Key_Return);
        return last("console/output");
    }

    function last(name) {
        return shownItems(test, []).filter(item => item.objectName === name).pop().text;
    }

    function expectNote(text, pattern) {
        run(text);
        verify(pattern.test(last("console/notes")), text + " noted: " + last("console/notes"));
    }

    function expect(text, pattern) {
        const output = run(text);
        verify(pattern.test(output), text + " gave: " + output);
    }

    function test_aTutorialsCommandsWorkAsPasted() {
        show();
        expect("$ bin/kafka-consumer-groups.sh --bootstrap-server localhost:9092 \\\n  --describe \\\n  --group “billing”", /^GROUP +TOPIC +PARTITION +CURRENT-OFFSET.*\nbilling +orders +0 +210 /);
        expect("docker exec -it kafka kafka-consumer-groups --bootstrap-server=x:1 --list # all of them", /^billing$/);
        expect("kafka-consumer-groups --list --state stable", /^GROUP +STATE *\nbilling +Stable$/);
        expect("kafka-consumer-groups --describe --all-groups --state", /range +Stable +3$/);
        expect("kafka-topics.sh --describe --topic 'ord.*'", /PartitionCount: 6.*\n +Topic: orders +Partition: 0 +Leader: 1 +Replicas: 1,2,3/);
    }

    function test_choosingItsTabGivesItTheKeys() {
        show();
        keyClick("k");
        compare(see("console/input").text, "k");
    }

    function test_mistakesAreNamed() {
        show();
        expect("kafka-consumer-groups --describe --group nobody", /Group nobody not found/);
        expect("kafka-consumer-groups --describe", /takes one of these options/);
        expect("kafka-consumer-groups --decsribe", /: decsribe is not a recognized option$/);
        expect("kafka-consumer-groups --delete --group billing", /The group is not empty/);
        expect("kafka-topics --list | grep x", /not a shell/);
        expect("kafka-topics --create --topic 'x", /quote is not closed/);
        expect("ls", /This console has/);
    }

    function test_topicsAreCreatedAndGrown() {
        show();
        expect("kafka-topics --create --topic pay --partitions 2 --replication-factor 1 --config retention.ms=60000", /^Created topic pay\.$/);
        expect("kafka-topics --create --topic pay", /already exists/);
        expect("kafka-topics --create --topic '<b>'", /Topic name is invalid: '<b>'/);
        expect("kafka-topics --alter --topic pay --partitions 1", /would not be an increase/);
        expect("kafka-topics --alter --topic pay --partitions 4", /^$/);
        expect("kafka-topics --describe --topic pay", /PartitionCount: 4.*retention.ms=60000/);
        expect("kafka-topics --list", /^__consumer_offsets\norders\npay$/);
    }

    function test_whatTheLabDoesDifferentlyIsSaid() {
        show();
        expectNote("kafka-topics --delete --topic __consumer_offsets", /does not simulate/);
        expectNote("kafka-topics --create --topic a --replication-factor 2", /replication factor is 3/);
        expectNote("kafka-topics --create --topic b --replication-factor 3", /^$/);
        expectNote("kafka-topics --list --command-config client.properties", /has not read --command-config/);
        expectNote("kafka-topics --create --topic c --partitions 5000", /The lab cannot do this/);
        expectNote("kafka-consumer-groups --reset-offsets --group new --from-file plan.csv", /--from-file.*does not simulate/);
        expect("kafka-topics --list --exclude-internal", /^a\nb\norders$/);
    }

    function test_aDeadBrokerShowsInTheTopics() {
        show();
        const under = "kafka-topics --describe --topic orders --under-replicated-partitions";
        expect(under, /^$/);
        lab.sandbox.setBrokerRunning(2, false);
        pass(10);
        expect(under, /Partition: 1 +Leader: 3 +Replicas: 2,3,1 +Isr: 3,1 /);
        lab.sandbox.setBrokerRunning(1, false);
        lab.sandbox.setBrokerRunning(3, false);
        expect(under, /Timed out waiting for a node assignment/);
    }

    function test_aResetIsADryRunUntilExecuted() {
        show();
        const reset = "kafka-consumer-groups --group billing --reset-offsets --topic orders:0 --to-offset 5";
        const describe = "kafka-consumer-groups --describe --group billing";
        expect(reset + " --execute", /is inactive, but the current state is Stable/);
        for (const consumer of [0, 1, 2])
            lab.sandbox.stop(consumer);
        pass(2);
        expect(reset, /^WARN.*\n\nGROUP.*NEW-OFFSET\nbilling +orders +0 +5$/);
        expect(describe, /no active members[^]*orders +0 +21\d /);
        run(reset + " --execute");
        expect(describe, /orders +0 +5 /);
        expect("kafka-consumer-groups --group billing --reset-offsets --all-topics --shift-by -9 --dry-run", /orders +0 +0\n.*orders +1 +\d{3}/);
    }

    function test_historyAndCompletion() {
        show();
        for (const piece of ["kafka-cons", "--des", "--gr", "b"]) {
            for (const letter of piece)
                keyClick(letter);
            keyClick(Qt.Key_Tab);
        }
        const line = "kafka-consumer-groups --describe --group billing ";
        compare(see("console/input").text, line);
        keyClick(Qt.Key_Return);
        run("kafka-topics --list");
        keyClick(Qt.Key_Up);
        keyClick(Qt.Key_Up);
        compare(see("console/input").text, line);
        verify(!lab.playback.playing);
    }
}
