pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import RebalanceLab

// Opens the list of bookmarks. While it is in view, their keys work.
PopupButton {
    id: root

    required property Bookmarks bookmarks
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

    onVisibleChanged: built?.close()

    Key { sequence: "M"; onActivated: root.bookmarks.add() }
    Key { sequence: "L"; onActivated: root.show() }
    Key { sequence: "]"; onActivated: root.bookmarks.next() }
    Key { sequence: "["; onActivated: root.bookmarks.previous() }
    popup: Popover {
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
            ScrollList {
                id: list

                height: Math.min(count, 7) * 48
                highlightMoveDuration: 0
                model: root.names.length
                width: sheet.availableWidth

                delegate: BookmarkRow {
                    required property int index

                    objectName: "bookmark/" + index
                    detail: root.places[index] ?? ""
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

                Remark {
                    padding: Theme.gap
                    text: qsTr("M adds one, [ and ] go from one to the next. They are saved with the run.")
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
    Form {
        id: renaming

        property int bookmark

        acceptText: qsTr("Rename")
        dialogWidth: 640
        objectName: "renameBookmark"
        title: qsTr("Rename the bookmark")

        onSubmitted: finish(root.bookmarks.rename(bookmark, newName.text))

        FormField {
            id: newName

            label: qsTr("Name")
            objectName: "renameBookmark/name"
        }
    }
}
