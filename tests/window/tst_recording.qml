import QtQuick
import QtTest
import RebalanceLab

WindowCase {
    name: "Recording"

    function open(name) {
        bench.document.openUrls([Qt.resolvedUrl("../conformance/recordings/" + name + ".yaml")]);
        const playback = see("recording").playback;
        playback.playing = false;
        playback.glides = false;
        return playback;
    }

    function test_itShowsWhatWasRecordedAndNothingElse() {
        const playback = open("cooperative-static-restart");
        compare(see("recording/source").text, "Recorded on Kafka 4.4.0");
        click("nextRebalance");
        compare(see("caption").text, "billing is now PreparingRebalance, in generation 0.");
        compare(see("clock").text, "0:00.108");
        playback.seek(7);
        compare(see("a/status").text, "Consuming");
        compare(see("a").view.partitions, ["orders-0", "orders-2", "refunds-0", "refunds-2"]);
        compare(see("a").view.badge, "leader");
        compare(see("billing/generation").text, "generation 1");
        compare(see("lanes").count, 8);
        for (const unknown of ["a/kill", "billing/add", "billing/totals", "lagChart", "why", "orders/more", "presentButton", "stepDetail"])
            verify(!find(unknown), unknown);

        keyClick(Qt.Key_Right);
        compare(see("caption").text, "The script of the recording acts: Restart b.");
        keyClick(Qt.Key_Right);
        compare(see("P1/tag").text, "unread");
        playback.seek(3600);
        compare(see("clock").text, "0:22.000");
    }

    function test_theSandboxKeepsItsRunUntilAsked() {
        const title = lab.session.title;
        open("kip848-mid-life");
        click("sandboxScreenButton");
        compare(see("title").text, title);
        const playback = open("cooperative-static-restart");
        click("recording/simulate");
        compare(see("title").text, playback.session.title);
    }
}
