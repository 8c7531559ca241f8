import RebalanceLab

Chooser {
    required property Subject subject

    checked: subject?.diagram ?? false
    choices: subject?.titles ?? []
    current: subject?.all.indexOf(subject.chosen) ?? -1
    iconName: "layout"
    iconOnly: true
    menuWidth: 230
    text: qsTr("What the stage shows (V)")

    onChosen: index => subject.choose(subject.all[index])
}
