pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// One thread's lines. Where they do not all fit, the lit one stays in view.
Item {
    id: root

    required property string title
    required property ViewList lines
    required property color ink
    property int lit
    readonly property real pitch: Math.max(Theme.smallText + 3, Math.min(30, Math.floor(body.height / Math.max(lines.count, 9))))
    readonly property int textSize: Math.max(Theme.smallText, Math.min(17, pitch - 5, Math.floor(width / 36)))

    Note {
        id: heading

        font.weight: Font.DemiBold
        leftPadding: 8
        text: root.title
        width: root.width
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.topMargin: heading.height + 1
        clip: true

        Column {
            y: -root.pitch * Math.max(0, Math.min(root.lines.count + 1, root.lit + 2) - Math.floor(body.height / root.pitch))

            Repeater {
                model: root.lines

                Rectangle {
                    id: line

                    required property CodeLineView view
                    // What it does there then gets a line of its own.
                    readonly property bool wraps: view.lit && code.implicitWidth + remark.implicitWidth + 22 > width

                    Accessible.name: view.code.trim() + " " + view.remark
                    Accessible.role: Accessible.StaticText
                    color: !view.lit ? "transparent" : view.struck ? Theme.danger : root.ink
                    height: root.pitch * (wraps ? 2 : 1)
                    objectName: root.objectName + (view.lit ? "/lit" : "/line")
                    radius: 4
                    width: root.width

                    Label {
                        id: code

                        color: line.view.lit ? Theme.inverse : Theme.text
                        font.family: Theme.mono
                        font.pixelSize: root.textSize
                        height: root.pitch
                        text: line.view.code
                        width: Math.min(implicitWidth, line.width - 12)
                        x: 8
                    }
                    Label {
                        id: remark

                        color: line.view.lit ? Theme.inverse : Theme.muted
                        font.pixelSize: root.textSize
                        font.weight: line.view.lit ? Font.Bold : Font.Normal
                        height: root.pitch
                        horizontalAlignment: Text.AlignRight
                        text: line.view.remark
                        visible: line.view.lit || implicitWidth <= width
                        width: line.width - x - 8
                        x: code.x + (line.wraps ? 0 : code.width + 6)
                        y: line.height - height
                    }
                }
            }
        }
    }
}
