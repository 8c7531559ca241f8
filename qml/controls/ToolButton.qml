import RebalanceLab

// A quiet icon in a panel's heading.
Button {
    flat: true
    iconOnly: true
    small: true
}
