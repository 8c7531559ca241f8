pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import RebalanceLab

// Names the current branch, and drops down the list of all.
Button {
    id: root

    required property Lab lab
    property real widestName: 170

    checked: branches.rows.count > 1
    iconName: "branch"
    objectName: "branches"
    text: name.elidedText
    tip: sheet.visible ? "" : qsTr("Branches: act in the past to start one")

    onClicked: sheet.open()

    BranchesModel {
        id: branches

        session: root.lab.session
    }
    TextMetrics {
        id: name

        elide: Qt.ElideRight
        elideWidth: root.widestName
        font.family: Theme.sans
        font.pixelSize: Theme.bodyText
        text: branches.currentName
    }
    Popover {
        id: sheet

        height: list.height + hint.height + 2 * padding
        width: 380 * Theme.growth

        contentData: [
            ListView {
                id: list

                boundsBehavior: Flickable.StopAtBounds
                clip: true
                height: Math.min(count, 8) * 48
                model: branches.rows
                width: sheet.availableWidth

                T.ScrollBar.vertical: ScrollBar {
                }
                delegate: BranchRow {
                    current: view.id === branches.current
                    width: list.width

                    onClicked: root.lab.switchBranch(view.id)
                    onRemoveRequested: root.lab.removeBranch(view.id)
                    onRenameRequested: {
                        sheet.close();
                        renaming.branch = view.id;
                        newName.text = view.name;
                        renaming.open();
                    }
                }
            },
            Note {
                id: hint

                padding: Theme.gap
                text: list.count > 1 ? qsTr("Switching keeps the clock where it is, so that you can compare.") : qsTr("Go back in time and act: that starts a new branch, and this one is kept.")
                width: list.width
                wrapMode: Text.Wrap
                y: list.height
            }
        ]
    }
    Dialog {
        id: renaming

        property int branch

        acceptText: qsTr("Rename")
        objectName: "renameBranch"
        title: qsTr("Rename the branch")

        onOpened: newName.take()
        onSubmitted: finish(root.lab.renameBranch(branch, newName.text))

        FormField {
            id: newName

            Layout.fillWidth: true
            label: qsTr("Name")
            objectName: "renameBranch/name"
        }
    }
}
