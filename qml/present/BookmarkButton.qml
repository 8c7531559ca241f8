pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// Opens the list of bookmarks. While it is in view, their keys work.
Button {
    id: root

    required property Bookmarks bookmarks
    readonly property bool open: sheet.visible
    readonly property var names: Array.from(bookmarks?.names ?? [])
    readonly property var places: Array.from(bookmarks?.places ?? [])

    component Key: Shortcut {
        autoRepeat: false
        enabled: root.visible
    }

    checked: names.length > 0
    iconName: "bookmark"
    iconOnly: true
    objectName: "bookmarks"
    text: qsTr("Bookmarks (L)")
    tip: open ? "" : text

    onClicked: sheet.open()
    onVisibleChanged: sheet.close()

    Key { sequence: "M"; onActivated: root.bookmarks.add() }
    Key { sequence: "L"; onActivated: sheet.open() }
    Key { sequence: "]"; onActivated: root.bookmarks.next() }
    Key { sequence: "["; onActivated: root.bookmarks.previous() }
    Popover {
        id: sheet

        height: list.height + foot.height + 2 * padding
        width: 480 * Theme.growth
        x: root.width - width
        y: -height - 4

        onOpened: {
            if (list.count > 0)
                list.forceActiveFocus();
            else
                add.forceActiveFocus();
        }

        contentData: [
            ListView {
                id: list

                boundsBehavior: Flickable.StopAtBounds
                clip: true
                height: Math.min(count, 7) * 48
                highlightMoveDuration: 0
                model: root.names.length
                width: sheet.availableWidth

                T.ScrollBar.vertical: ScrollBar {
                }
                delegate: BookmarkRow {
                    required property int index

                    objectName: "bookmark/" + index
                    place: root.places[index] ?? ""
                    text: root.names[index] ?? ""
                    width: list.width

                    onClicked: {
                        sheet.close();
                        root.bookmarks.visit(index);
                    }
                    onRemoveRequested: root.bookmarks.remove(index)
                    onRenameRequested: {
                        sheet.close();
                        renaming.bookmark = index;
                        newName.text = text;
                        renaming.open();
                    }
                }
            },
            RowLayout {
                id: foot

                width: list.width
                y: list.height

                Note {
                    Layout.fillWidth: true
                    padding: Theme.gap
                    text: qsTr("M adds one, [ and ] go from one to the next. They are saved with the run.")
                    wrapMode: Text.Wrap
                }
                Button {
                    id: add

                    iconName: "plus"
                    objectName: "bookmarks/add"
                    text: qsTr("This moment")

                    onClicked: root.bookmarks.add()
                }
            }
        ]
    }
    Dialog {
        id: renaming

        property int bookmark

        acceptText: qsTr("Rename")
        implicitWidth: 640 * Theme.growth
        objectName: "renameBookmark"
        title: qsTr("Rename the bookmark")

        onOpened: newName.take()
        onSubmitted: finish(root.bookmarks.rename(bookmark, newName.text))

        FormField {
            id: newName

            Layout.fillWidth: true
            label: qsTr("Name")
            objectName: "renameBookmark/name"
        }
    }
}
