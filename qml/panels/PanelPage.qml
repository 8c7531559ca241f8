import QtQuick

// What a PanelTab shows.
Item {
    id: root

    // Small controls for the panel's heading.
    property alias tools: toolRow.data
    // A few words for the heading, as far as there is room.
    property string note
    property bool noteWarns
    readonly property bool roomy: width >= 900 && height >= 380
    // Set by the panel.
    property Item heading: root
    readonly property real toolsWidth: toolRow.width

    // By the user, and not by a lesson or the last layout.
    signal chosen

    anchors.fill: parent

    Row {
        id: toolRow

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        parent: root.heading
        spacing: 2
        visible: root.visible
    }
}
