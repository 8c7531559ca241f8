import QtQml
import RebalanceLab

// What a desk's stage gives its room to: what was chosen, or else what suits the run.
QtObject {
    id: root

    required property Playback playback
    required property Stage stage
    readonly property var all: ["auto", "overview", "records", "protocol", "rebalance"]
    readonly property var titles: [qsTr("Follow the action"), qsTr("Overview"), qsTr("Records and their outcome"), qsTr("Protocol messages"), qsTr("The whole rebalance")]
    property string chosen: "auto"
    // What the diagram gives way to.
    property string before: "auto"
    property string followed: "overview"
    readonly property bool diagram: chosen === "rebalance"
    readonly property string staged: chosen === "auto" ? followed : diagram ? "protocol" : chosen
    // Nothing moves under the pointer, or to and fro at speed.
    readonly property string wanted: stage.reachedFor || playback.playing && playback.rate > 1 ? "" : stage.suggested

    // By a key, so that nothing else says which.
    signal cycled(string title)

    onWantedChanged: {
        if (wanted !== "")
            followed = wanted;
    }

    function choose(name: string): void {
        before = diagram ? before : chosen;
        chosen = name;
    }
    function toggleDiagram(): void {
        choose(diagram ? before : "rebalance");
    }
    function next(): void {
        choose(all[(all.indexOf(chosen) + 1) % (all.length - 1)]);
        cycled(titles[all.indexOf(chosen)]);
    }
}
