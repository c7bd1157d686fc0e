# What a ticket may ask for. Adding a user to an account is left out: staff do that.
policy:
  tools:
    requests:
      read_ticket:
        - issue_refund
        - issue_voucher
        - cancel_order
        - send_replacement
        - update_customer
        - send_password_reset
        - delete_customer
        - send_email
