pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// Names the current branch, and drops down the list of all.
PopupButton {
    id: root

    required property Lab lab
    property real widestName: 170

    checked: branches.rows.count > 1
    iconName: "branch"
    objectName: "branches"
    text: name.elidedText
    tip: open ? "" : qsTr("Branches: act in the past to start one")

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
    popup: Popover {
        id: sheet

        height: list.height + hint.height + 2 * padding
        width: 380 * Theme.growth

        contentData: [
            ScrollList {
                id: list

                height: Math.min(count, 8) * 48
                model: branches.rows
                width: sheet.availableWidth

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
            Remark {
                id: hint

                padding: Theme.gap
                text: list.count > 1 ? qsTr("Switching keeps the clock where it is, so that you can compare.") : qsTr("Go back in time and act: that starts a new branch, and this one is kept.")
                width: list.width
                y: list.height
            }
        ]
    }
    Form {
        id: renaming

        property int branch

        acceptText: qsTr("Rename")
        objectName: "renameBranch"
        title: qsTr("Rename the branch")

        onSubmitted: finish(root.lab.renameBranch(branch, newName.text))

        FormField {
            id: newName

            label: qsTr("Name")
            objectName: "renameBranch/name"
        }
    }
}
