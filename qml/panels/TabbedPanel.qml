pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// A card with a tab for each PanelTab in it. Tabs that do not fit become a menu.
Card {
    id: root

    default property list<PanelTab> tabs
    property int current
    property bool enlarged
    property PanelPage page: null
    readonly property real toolsWidth: page?.toolsWidth ?? 0
    readonly property bool crowded: row.width + toolsWidth + 44 > width

    signal enlargeToggled

    children: [
        Row {
            id: row

            visible: !root.crowded
            x: 2
            y: 1

            Repeater {
                model: root.tabs.length

                Tab {
                    required property int index

                    air: root.tabs.length <= 4 || root.width >= 780 * Theme.growth ? 12 : root.width >= 680 * Theme.growth ? 8 : 4
                    current: index === root.current
                    objectName: root.tabs[index].objectName + "Tab"
                    text: root.tabs[index].title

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
            color: root.page?.noteWarns ? Theme.rebalancing : Theme.muted
            height: 30
            horizontalAlignment: Text.AlignRight
            objectName: root.objectName + "/note"
            text: root.page?.note ?? ""
            visible: root.page?.noteWarns || width >= implicitWidth
            width: heading.width - root.toolsWidth - x - Theme.gap
            x: (root.crowded ? menu.width : row.width) + Theme.gap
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

    Component.onCompleted: showCurrent()
    onCurrentChanged: showCurrent()

    function showCurrent(): void {
        const tab = tabs[Math.min(current, tabs.length - 1)];
        if (!tab.page)
            tab.page = tab.component.createObject(body, {"heading": heading, "objectName": tab.objectName}) as PanelPage;
        if (page)
            page.visible = false;
        page = tab.page;
        page.visible = true;
    }
    function choose(index: int): void {
        current = index;
        page.chosen();
    }
    function titles(): var {
        const all = [];
        for (let index = 0; index < tabs.length; ++index)
            all.push(tabs[index].title);
        return all;
    }
}
