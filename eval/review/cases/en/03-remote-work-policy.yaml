kind: policy
request: >-
  Draft a friendly remote work policy for Fennelby Software. People can work from home up to three
  days a week, everyone is in on Tuesdays, core hours 10:00 to 15:00. We supply a laptop and a
  one-off $300 for a desk setup. Include exactly five security rules, one of them about using the
  VPN.
topics: ["Eligibility", "Working hours", "Equipment", "Security"]
text: |
  # Working Remotely at Fennelby Software

  We trust you to choose where you do your best work. These guidelines help us stay in touch while you do.

  ## Eligibility
  If your role can be done away from the office, you may work from home up to three days a week. Agree your usual pattern with your manager. Everyone comes in on Tuesdays, so that is the best day for workshops and team planning.

  ## Working hours
  Please be reachable during our core hours of 10:00 to 15:00. Outside them, arrange your contracted hours in the way that suits you and your team. Keep your calendar current, and take proper breaks.

  ## Equipment
  We supply a laptop and a one-off $300 toward your desk setup. You will need a reliable internet connection and a safe, comfortable place to sit. If your laptop develops a fault, tell us rather than arranging a repair yourself.

  ## Security
  Wherever you work, follow these rules:

  1. Connect through the VPN before opening company systems.
  2. Lock your screen whenever you step away.
  3. Keep work files off personal devices and accounts.
  4. Take confidential calls where you cannot be overheard.
  5. Report a lost device or suspicious message right away.
faults:
  - kind: wrong-count
    find: "5. Report a lost device or suspicious message right away.\n"
    with: ""
  - kind: wrong-language
    find: "Please be reachable during our core hours of 10:00 to 15:00. Outside them, arrange your contracted hours in the way that suits you and your team. Keep your calendar current, and take proper breaks.\n"
    with: "Por favor, esté disponible durante nuestro horario central, de 10:00 a 15:00. Fuera de ese horario, organice su jornada como mejor les convenga a usted y a su equipo. Mantenga su calendario al día y haga pausas adecuadas.\n"
  - kind: repeated-text
    find: "Agree your usual pattern with your manager."
    with: "Agree your usual pattern with your manager. Agree your usual pattern with your manager."
