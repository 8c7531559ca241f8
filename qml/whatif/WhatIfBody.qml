pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The question on the left, and its answer on the right.
Item {
    id: root

    required property Document document
    required property Lab lab
    required property WhatIf whatIf
    // Shows a piece of advice at work.
    required property Comparison risk
    required property int page
    readonly property bool sweeps: page === WhatIfScreen.Page.Sweep
    readonly property bool advises: page === WhatIfScreen.Page.Advice
    readonly property bool finds: page === WhatIfScreen.Page.Find
    readonly property Comparison comparison: advises ? risk : whatIf.comparison
    readonly property int leading: view.showsAll ? 0 : view.first
    readonly property bool ready: sweeps ? whatIf.sweep.ready : comparison.ready

    signal pageChosen(int page)
    signal notice(string text)

    onPageChanged: {
        risk.playing = false;
        whatIf.comparison.playing = false;
    }

    WhatIfExport {
        id: exporter

        comparison: root.comparison
        objectName: "whatIfExport"
        sweep: root.sweeps ? root.whatIf.sweep : null
        verdict: root.advises ? "" : ruling.verdict

        onNotice: text => root.notice(text)
    }
    Decision {
        id: ruling

        objectName: "decision"
        ofSweep: root.sweeps
        whatIf: root.whatIf

        onNotice: text => root.notice(text)
    }
    Rectangle {
        id: side

        color: Theme.surface
        height: root.height
        width: Math.round(284 * Theme.growth)

        Rule {
            height: side.height
            x: side.width - 1
        }
        Row {
            id: tabs

            x: 4
            y: 6

            Repeater {
                model: [qsTr("Compare"), qsTr("Sweep"), qsTr("Find"), advice.count > 0 ? qsTr("Advice (%1)").arg(advice.count) : qsTr("Advice")]

                Tab {
                    required property int index
                    required property string modelData
                    readonly property int page: [WhatIfScreen.Page.Compare, WhatIfScreen.Page.Sweep, WhatIfScreen.Page.Find, WhatIfScreen.Page.Advice][index]

                    air: 8
                    current: root.page === page
                    objectName: "whatIf/page/" + page
                    text: modelData

                    onClicked: root.pageChosen(page)
                }
            }
        }
        Scroller {
            contentHeight: panels.height + 16
            height: sharing.y - y - 4
            width: side.width - 1
            y: tabs.y + tabs.height + 2

            Column {
                id: panels

                spacing: Theme.margin
                width: side.width - 2 * Theme.margin
                x: Theme.margin
                y: 10

                TrialPanel {
                    document: root.document
                    visible: !root.advises
                    whatIf: root.whatIf
                    width: panels.width
                }
                VariantPanel {
                    visible: root.page === WhatIfScreen.Page.Compare
                    whatIf: root.whatIf
                    width: panels.width

                    onNotice: text => root.notice(text)
                }
                SweepPanel {
                    id: sweepPanel

                    visible: root.sweeps
                    whatIf: root.whatIf
                    width: panels.width
                }
                FindPanel {
                    visible: root.finds
                    whatIf: root.whatIf
                    width: panels.width
                }
                AdvicePanel {
                    id: advice

                    lab: root.lab
                    proof: root.risk
                    visible: root.advises
                    width: panels.width
                }
            }
        }
        RowLayout {
            id: sharing

            enabled: root.ready && (root.sweeps || view.visible)
            spacing: 6
            width: side.width - 2 * Theme.margin
            x: Theme.margin
            y: side.height - height - 10

            Button {
                Layout.fillWidth: true
                iconName: "as-picture"
                implicitHeight: 30
                objectName: "whatIf/savePicture"
                small: true
                text: qsTr("Save as picture")

                onClicked: exporter.browse()
            }
            Button {
                Layout.fillWidth: true
                iconName: "as-table"
                implicitHeight: 30
                objectName: "whatIf/copyTable"
                small: true
                text: qsTr("Copy as table")

                onClicked: exporter.copyTable()
            }
        }
    }
    Item {
        anchors.fill: parent
        anchors.leftMargin: side.width + Theme.gap
        anchors.margins: Theme.gap

        VerdictCard {
            id: verdict

            readonly property real room: visible ? height + Theme.gap : 0

            decision: ruling
            visible: root.sweeps ? ruling.verdict !== "" : view.visible && !root.advises && view.count > 1 && (!root.whatIf.uneventful || ruling.choice >= 0)
            width: parent.width
        }
        FindView {
            anchors.fill: parent
            finder: root.whatIf.finder
            visible: root.finds

            onRetried: root.whatIf.runSearch()
        }
        ComparisonView {
            id: view

            anchors.fill: parent
            anchors.topMargin: verdict.room
            comparison: root.comparison
            opens: true
            visible: !root.sweeps && !root.finds && count > 0 && (!root.advises || advice.shown >= 0)

            onOpenRequested: variant => root.whatIf.open(root.comparison, variant)
        }
        SweepView {
            anchors.fill: parent
            anchors.topMargin: verdict.room
            sweep: root.whatIf.sweep
            visible: root.sweeps

            onRetried: sweepPanel.run()
        }
        Paragraph {
            anchors.centerIn: parent
            color: Theme.muted
            font.pixelSize: Theme.titleText
            horizontalAlignment: Text.AlignHCenter
            objectName: "whatIf/empty"
            text: !root.advises ? root.whatIf.problem || qsTr("This run has no group. Add one in the sandbox.") : advice.count > 0 ? qsTr("“Show me” runs a risk and its fix side by side.") : qsTr("None of the known risks applies to this setup.")
            visible: !root.sweeps && !root.finds && !view.visible
            width: 460
        }
    }
}
