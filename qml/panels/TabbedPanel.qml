pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// A card with a tab for each PanelPage in it. Tabs that do not fit become a menu.
Card {
    id: root

    default property list<PanelPage> pages
    property int current
    property bool enlarged
    readonly property PanelPage page: pages[Math.min(current, pages.length - 1)]
    readonly property bool crowded: tabs.width + page.toolsWidth + 44 > width

    signal enlargeToggled

    children: [
        Row {
            id: tabs

            visible: !root.crowded
            x: 2
            y: 1

            Repeater {
                model: root.pages.length

                Tab {
                    required property int index

                    current: index === root.current
                    objectName: root.pages[index].objectName + "Tab"
                    text: root.pages[index].title

                    onClicked: root.choose(index)
                }
            }
        },
        Chooser {
            id: menu

            choices: root.titles()
            current: root.current
            flat: true
            implicitHeight: 28
            ink: Theme.accent
            objectName: root.objectName + "/tabs"
            visible: root.crowded
            x: 2
            y: 1

            onChosen: index => root.choose(index)
        },
        Note {
            color: root.page.noteWarns ? Theme.rebalancing : Theme.muted
            height: 30
            horizontalAlignment: Text.AlignRight
            objectName: root.objectName + "/note"
            text: root.page.note
            visible: root.page.noteWarns || width >= implicitWidth
            width: heading.width - root.page.toolsWidth - x - Theme.gap
            x: (root.crowded ? menu.width : tabs.width) + Theme.gap
        },
        Item {
            id: heading

            height: 30
            width: enlarge.x - 2
        },
        ToolButton {
            id: enlarge

            iconName: root.enlarged ? "shrink" : "enlarge"
            objectName: root.objectName + "/enlarge"
            text: root.enlarged ? qsTr("Back to the stage (E)") : qsTr("Enlarge (E)")
            x: root.width - width - 4
            y: 3

            onClicked: root.enlargeToggled()
        },
        Item {
            id: body

            anchors.fill: parent
            anchors.margins: 4
            anchors.topMargin: 32
        }
    ]

    Component.onCompleted: {
        for (let index = 0; index < pages.length; ++index) {
            pages[index].visible = Qt.binding(() => root.current === index);
            pages[index].parent = body;
            pages[index].heading = heading;
        }
    }

    function choose(index: int): void {
        current = index;
        page.chosen();
    }
    function titles(): var {
        const all = [];
        for (let index = 0; index < pages.length; ++index)
            all.push(pages[index].title);
        return all;
    }
}
