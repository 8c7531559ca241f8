pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// The variants of a comparison, each with its changes.
ColumnLayout {
    id: root

    required property WhatIf whatIf
    readonly property int count: whatIf.variants.length

    signal notice(string text)

    enabled: count > 0
    spacing: 6

    RowLayout {
        Heading {
            Layout.fillWidth: true
            text: qsTr("Variants")
        }
        Button {
            enabled: root.count < 4
            flat: true
            iconName: "plus"
            ink: Theme.accent
            objectName: "whatIf/add"
            small: true
            text: qsTr("Add")
            tip: qsTr("A copy of the first, with a change")

            onClicked: root.ask(0, true)
        }
    }
    LayoutRepeater {
        model: root.count

        Rectangle {
            id: card

            required property int index
            readonly property var entry: root.whatIf.variants[index] ?? {
                "name": "",
                "changes": [],
                "own": false
            }

            Layout.fillWidth: true
            color: Theme.background
            implicitHeight: lines.height + 8
            radius: Theme.radius

            Column {
                id: lines

                width: card.width - 12
                x: 8
                y: 4

                RowLayout {
                    spacing: 0
                    width: lines.width

                    VariantMark {
                        variant: card.index
                    }
                    Strong {
                        Layout.fillWidth: true
                        elide: Text.ElideMiddle
                        leftPadding: 7
                        text: card.entry.name
                    }
                    Chip {
                        objectName: "variant/" + card.index + "/own"
                        text: qsTr("yours")
                        visible: card.entry.own
                    }
                    ToolButton {
                        iconName: "sliders"
                        objectName: "variant/" + card.index + "/change"
                        text: qsTr("Change a setting in this variant")

                        onClicked: root.ask(card.index, false)
                    }
                    ToolButton {
                        enabled: root.count < 4
                        iconName: "branch"
                        objectName: "variant/" + card.index + "/copy"
                        text: qsTr("Copy it with a change")

                        onClicked: root.ask(card.index, true)
                    }
                    ToolButton {
                        enabled: root.count > 1
                        iconName: "close"
                        objectName: "variant/" + card.index + "/remove"
                        text: qsTr("Remove this variant")

                        onClicked: root.report(root.whatIf.remove(card.index))
                    }
                }
                Repeater {
                    model: card.entry.changes

                    RowLayout {
                        id: change

                        required property var modelData

                        spacing: 0
                        width: lines.width

                        Note {
                            Layout.fillWidth: true
                            elide: Text.ElideMiddle
                            font.family: Theme.mono
                            text: change.modelData.text
                        }
                        ToolButton {
                            iconName: "undo"
                            objectName: "variant/" + card.index + "/revert/" + change.modelData.key
                            text: qsTr("Take this change back")

                            onClicked: root.revert(card.index, change.modelData.key)
                        }
                    }
                }
            }
        }
    }
    Button {
        Layout.fillWidth: true
        objectName: "whatIf/fourWays"
        primary: true
        text: qsTr("Compare all four ways")
        tip: qsTr("Eager, static, cooperative and KIP-848, in place of these variants")

        onClicked: root.report(root.whatIf.compareFourWays())
    }
    Button {
        Layout.fillWidth: true
        enabled: root.count < 4
        objectName: "whatIf/allAtOnce"
        small: true
        text: qsTr("One by one or all at once?")
        tip: qsTr("Adds a copy of the first variant that stops the whole group to migrate")
        visible: root.whatIf.migrates

        onClicked: root.report(root.whatIf.change(0, true, "switch", "stop"))
    }
    Button {
        Layout.fillWidth: true
        enabled: root.count < 4
        objectName: "whatIf/otherType"
        small: true
        text: qsTr("Consumer group or share group?")
        tip: qsTr("Adds a copy of the first variant with the other type of group")
        visible: !root.whatIf.migrates

        onClicked: root.report(root.whatIf.addOtherType())
    }
    Switch {
        objectName: "whatIf/fromMoment"
        on: root.whatIf.fromMoment
        text: qsTr("Make the changes at %1").arg(root.whatIf.moment)
        tip: qsTr("On: the runs share their past, and a change restarts the consumers if Kafka needs that.\nOff: each variant has been that way from the start.")
        visible: root.whatIf.moment !== ""

        onClicked: root.report(root.whatIf.setFromMoment(!on))
    }
    SettingPicker {
        id: picker

        property bool copies

        acceptText: copies ? qsTr("Add the variant") : qsTr("Change")
        objectName: "change"
        title: qsTr("What if…")
        whatIf: root.whatIf

        onSubmitted: finish(root.whatIf.change(variant, copies, key, value))
    }

    function ask(variant: int, copy: bool): void {
        picker.copies = copy;
        picker.variant = variant;
        picker.open();
    }

    function revert(variant: int, key: string): void {
        report(whatIf.revert(variant, key));
    }

    function report(problem: string): void {
        if (problem !== "")
            notice(problem);
    }
}
