import QtQuick
import RebalanceLab

// What the records and markers of a log mean.
Flow {
    id: root

    property Parts parts: Parts {}
    property bool sharing

    spacing: 2

    Swatch {
        iconName: "committed"
        line: Theme.text
        text: root.sharing ? qsTr("start") : qsTr("committed")
        visible: root.parts.offsets
    }
    Swatch {
        fill: Theme.sunken
        line: Theme.border
        text: root.sharing ? qsTr("done with") : qsTr("before the commit")
        visible: root.parts.offsets
    }
    Swatch {
        fill: Theme.memberColor(0, Theme.dark)
        text: root.sharing ? qsTr("acknowledged") : qsTr("processed")
        visible: !root.parts.sampled
    }
    Swatch {
        fill: Theme.accentFill
        line: Theme.memberColor(0, Theme.dark)
        text: root.sharing ? qsTr("acquired") : qsTr("in hand")
        visible: !root.parts.sampled
    }
    Swatch {
        iconName: "position"
        line: root.sharing ? Theme.text : Theme.memberColor(0, Theme.dark)
        text: root.sharing ? qsTr("end") : qsTr("position")
        visible: root.parts.offsets && !root.parts.sampled
    }
    Swatch {
        line: Theme.outline
        text: root.sharing ? qsTr("available") : root.parts.sampled ? qsTr("after the commit") : qsTr("waiting")
    }
    Swatch {
        fill: Theme.dangerFill
        line: Theme.danger
        text: qsTr("archived")
        visible: root.sharing
    }
    Swatch {
        iconName: "duplicated"
        line: Theme.duplicate
        text: qsTr("duplicated")
        visible: root.parts.offsets && !root.parts.sampled
    }
    Swatch {
        iconName: "lost"
        line: Theme.danger
        text: qsTr("lost")
        visible: root.parts.rings
    }
    Swatch {
        iconName: "skipped"
        line: Theme.muted
        text: qsTr("skipped")
        visible: root.parts.offsets && !root.sharing && !root.parts.sampled
    }
    Swatch {
        iconName: "poison"
        line: Theme.danger
        text: qsTr("poison")
        visible: root.parts.settings
    }
}
