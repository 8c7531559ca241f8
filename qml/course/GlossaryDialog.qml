pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import RebalanceLab

Dialog {
    id: root

    signal lessonRequested(string id)

    implicitWidth: 640 * Theme.growth
    objectName: "glossary"
    title: qsTr("Glossary")

    onOpened: {
        list.positionViewAtBeginning();
        search.forceActiveFocus();
        search.selectAll();
    }

    Field {
        id: search

        Accessible.name: placeholderText
        Layout.fillWidth: true
        font.family: Theme.sans
        objectName: "glossary/search"
        placeholderText: qsTr("Search terms, errors and settings")
        text: Glossary.query

        Keys.onDownPressed: list.contentY = Math.min(list.contentY + 60, list.originY + Math.max(0, list.contentHeight - list.height))
        Keys.onUpPressed: list.contentY = Math.max(list.contentY - 60, list.originY)
        onTextEdited: {
            Glossary.query = text;
            list.positionViewAtBeginning();
        }
    }
    ScrollList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(560, list.Window.height - 250)
        model: Glossary.terms
        spacing: 12

        delegate: ColumnLayout {
            id: entry

            required property TermView view
            required property int index

            spacing: 2
            width: list.width - 16

            RowLayout {
                spacing: Theme.gap

                Heading {
                    font.pixelSize: Theme.bodyText + 1
                    objectName: "term/" + entry.index
                    text: entry.view.term
                }
                Note {
                    Layout.fillWidth: true
                    text: entry.view.other
                }
                Button {
                    flat: true
                    iconName: "play"
                    ink: Theme.accent
                    objectName: "term/" + entry.index + "/lesson"
                    small: true
                    text: entry.view.lessonTitle
                    tip: qsTr("Open the lesson on this")
                    visible: text !== ""

                    onClicked: {
                        root.close();
                        root.lessonRequested(entry.view.lessonId);
                    }
                }
            }
            ProseText {
                Layout.fillWidth: true
                linked: false
                source: entry.view.meaning
            }
        }

        Label {
            color: Theme.muted
            text: qsTr("No term matches that.")
            visible: list.count === 0
        }
    }
}
