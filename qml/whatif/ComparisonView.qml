pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// Stages side by side on one clock, above the lag, the ownership and the scores of all variants.
Item {
    id: root

    // For a room, which can read only one half at a time.
    enum Half {
        Both,
        Stages,
        Results
    }

    required property Comparison comparison
    property int half: ComparisonView.Half.Both
    property bool showsScores: true
    // The charts would tell how it ends.
    property bool showsFuture: showsScores
    // Space, the arrows and Home. Turn it off where something else in view has those keys.
    property bool takesKeys: true
    // Each stage gets a button that asks for its variant to be opened.
    property bool opens
    readonly property int count: comparison.names.length
    readonly property bool showsAll: count <= 2 || half === ComparisonView.Half.Stages || (count === 3 ? width >= 1400 : height >= 900 && width >= 960)
    // Which two are on stage while not all are.
    property int first: 0
    property int second: 1

    signal openRequested(int variant)

    implicitHeight: 660
    implicitWidth: 980

    onCountChanged: {
        first = 0;
        second = count === 3 ? 2 : 1;
    }

    Grid {
        id: stages

        readonly property int shown: root.showsAll ? root.count : 2
        readonly property int lines: shown === 4 ? 2 : 1

        columns: Math.max(1, shown / lines)
        height: root.half === ComparisonView.Half.Stages ? root.height : Math.round(root.height * (lines === 2 ? 0.54 : 0.42))
        spacing: Theme.gap
        visible: root.half !== ComparisonView.Half.Results

        Repeater {
            model: stages.shown

            VariantStage {
                required property int index

                chooses: !root.showsAll
                comparison: root.comparison
                height: Math.floor((stages.height - (stages.lines - 1) * stages.spacing) / stages.lines)
                objectName: "stage" + index
                opens: root.opens
                variant: root.showsAll ? index : index === 0 ? root.first : root.second
                width: Math.floor((root.width - (stages.columns - 1) * stages.spacing) / stages.columns)

                onChosen: chosen => root.put(index, chosen)
                onOpenRequested: root.openRequested(variant)
            }
        }
    }
    ComparisonTransport {
        id: transport

        comparison: root.comparison
        takesKeys: root.takesKeys
        visible: root.half === ComparisonView.Half.Both
        width: root.width
        y: stages.height + 6
    }
    Card {
        id: charts

        height: root.height - y
        visible: root.half !== ComparisonView.Half.Stages
        width: root.width - (root.showsScores ? scores.width + Theme.gap : 0)
        y: root.half === ComparisonView.Half.Results ? 0 : transport.y + transport.height + 6

        ComparisonChart {
            id: chart

            readonly property real span: width - gutter - rightMargin

            Accessible.name: qsTr("Lag and ownership of the variants")
            Accessible.role: Accessible.Chart
            anchors.fill: parent
            anchors.margins: 6
            comparison: root.comparison
            objectName: "comparisonChart"

            Rectangle {
                color: Theme.surface
                height: chart.height - y + 2
                objectName: "comparisonChart/cover"
                visible: !root.showsFuture
                width: chart.width - x
                x: playhead.x
                y: playhead.y - 6

                Note {
                    anchors.centerIn: parent
                    text: qsTr("The charts fill in as the runs play.")
                    visible: root.comparison.now === 0 && root.comparison.drawn
                }
            }
            Rectangle {
                id: playhead

                color: Theme.text
                height: chart.height - y
                opacity: 0.7
                visible: root.comparison.drawn
                width: 2
                x: Math.round(chart.gutter + chart.span * root.comparison.now / Math.max(root.comparison.length, 0.001)) - 1
                y: Theme.smallText + 14
            }
            TipArea {
                tip: containsMouse && !pressed && (root.showsFuture || mouseX < playhead.x) ? chart.describe(mouseX, mouseY) : ""
                tipName: "comparisonChart/tip"

                onPositionChanged: mouse => {
                    if (pressed)
                        root.seekTo(mouse.x);
                }
                onPressed: mouse => root.seekTo(mouse.x)
            }
        }
        JobProgress {
            anchors.centerIn: parent
            jobs: root.comparison.jobs
            objectName: "comparisonProgress"
            visible: wanted && !root.comparison.drawn

            onRetried: root.comparison.simulate()
        }
    }
    ComparisonScores {
        id: scores

        comparison: root.comparison
        height: charts.height
        visible: root.showsScores
        width: Math.round(Math.min(root.width * (root.comparison.trialTimes.length > 2 ? 0.6 : 0.535), (root.count > 2 ? (root.comparison.trialTimes.length > 0 ? 620 : 520) : 400) * Theme.growth))
        x: root.width - width
        y: charts.y

        onChosen: variant => {
            if (variant !== root.first)
                root.put(1, variant);
        }
    }

    // One that is on the other stage changes places.
    function put(stage: int, variant: int): void {
        const before = stage === 0 ? first : second;
        first = stage === 0 ? variant : first === variant ? before : first;
        second = stage === 1 ? variant : second === variant ? before : second;
    }

    function seekTo(place: real): void {
        comparison.seek((place - chart.gutter) / chart.span * comparison.length);
    }
}
