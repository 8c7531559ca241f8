pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Asks for one of a variant's settings, and for its new value or the values of a sweep.
Dialog {
    id: root

    required property WhatIf whatIf
    property int variant
    property bool sweeps
    // What is chosen and entered when it opens, if not the first setting with its own value.
    property string startKey
    property string startValue
    property var settings: []
    property int current
    readonly property var setting: settings[current] ?? {
        "key": search.text,
        "help": qsTr("No setting has that name."),
        "choices": []
    }
    readonly property string key: setting.key
    readonly property string value: entry.text

    implicitWidth: 560 * Theme.growth

    onAboutToShow: {
        search.text = "";
        filter();
        const start = settings.findIndex(each => each.key === startKey);
        if (start >= 0) {
            choose(start);
            entry.text = startValue;
        }
    }
    onOpened: search.forceActiveFocus()

    Field {
        id: search

        Accessible.name: placeholderText
        Layout.fillWidth: true
        objectName: root.objectName + "/search"
        placeholderText: qsTr("Find a setting")

        Keys.onDownPressed: root.choose(Math.min(root.current + 1, root.settings.length - 1))
        Keys.onUpPressed: root.choose(Math.max(root.current - 1, 0))
        onTextEdited: root.filter()
    }
    ScrollList {
        Layout.fillWidth: true
        currentIndex: root.current
        highlightMoveDuration: 0
        implicitHeight: 7.5 * 26
        model: root.settings

        delegate: MenuItem {
            required property int index
            required property var modelData

            current: index === root.current
            focusPolicy: Qt.NoFocus
            highlighted: current
            implicitHeight: 26
            keyName: modelData.value.length > 30 ? modelData.value.slice(0, 29) + "…" : modelData.value
            objectName: root.objectName + "/" + modelData.key
            text: modelData.key
            width: root.availableWidth - 10

            onClicked: {
                root.choose(index);
                entry.forceActiveFocus();
                entry.selectAll();
            }
        }
    }
    Remark {
        Layout.preferredHeight: 2 * Theme.smallText + 8
        text: root.setting.help
    }
    RowLayout {
        spacing: Theme.margin

        Strong {
            text: root.sweeps ? qsTr("Values") : qsTr("New value")
        }
        Field {
            id: entry

            Accessible.name: root.sweeps ? qsTr("Values") : qsTr("New value")
            Layout.fillWidth: true
            objectName: root.objectName + "/value"
            placeholderText: root.sweeps ? "" : qsTr("unset")
        }
    }
    Row {
        Layout.preferredHeight: 24
        spacing: 4
        visible: !root.sweeps

        Repeater {
            model: root.setting.choices

            Button {
                required property string modelData

                checked: entry.text === modelData
                objectName: root.objectName + "/choice/" + modelData
                small: true
                text: modelData

                onClicked: entry.text = modelData
            }
        }
    }

    function filter(): void {
        settings = whatIf.settings(variant, search.text);
        choose(0);
    }

    function choose(index: int): void {
        current = index;
        error = "";
        entry.text = (sweeps ? settings[index]?.sweep : settings[index]?.entry) ?? "";
    }
}
