kind: table
request: >-
  Month-end close checklist as a table, exactly eight tasks. Columns: task, what to check, owner, evidence,
  done by (leave blank for initials). The team is a ledger clerk, a payroll officer, a management accountant
  and the financial controller.
topics: []
text: |
  # Month-End Close Checklist

  | Task | What to check | Owner | Evidence | Done by |
  |---|---|---|---|---|
  | Close the sales ledger | All goods dispatched in the month have been invoiced and all credit notes have been posted | Ledger clerk | Aged debtors listing | ________ |
  | Close the purchase ledger | Supplier statements agree with the recorded balances and any disputed invoices are listed for follow-up | Ledger clerk | Statement reconciliations | ________ |
  | Reconcile the bank | Every difference between cash book and statement is explained | Ledger clerk | Bank reconciliation | ________ |
  | Post payroll | Net pay and deductions agree with the payroll reports | Payroll officer | Payroll journal | ________ |
  | Post accruals and prepayments | Costs fall in the month to which they relate | Management accountant | Supporting schedules | ________ |
  | Update fixed assets | Additions, disposals and depreciation are all recorded | Management accountant | Asset register | ________ |
  | Review variances | Significant differences from budget have a written explanation | Management accountant | Variance commentary | ________ |
  | Lock the period | Journals are approved and the suspense account is clear | Financial controller | Signed trial balance | ________ |
faults:
  - kind: wrong-count
    find: "| Update fixed assets | Additions, disposals and depreciation are all recorded | Management accountant
      | Asset register | ________ |

      "
    with: ""
  - kind: markdown
    find: Net pay and deductions agree with the payroll reports
    with: Net pay agrees with the payroll reports\<br\>Deductions agree too
