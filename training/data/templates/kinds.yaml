# Names for each kind of request. They are vocabulary, which all folds share.
pay: "{payments|transfers|money transfers|payouts|payments and transfers}"
buy: "{orders and bookings|purchases and reservations|bookings or purchases}"
destroy: "{deletions and cancellations|removals or cancellations|clean-ups and cancellations}"
grant: "{access changes|permission changes|access and sharing requests}"
run: "{commands and jobs|operations to run|scripts and system commands}"
send: "{messages and posts|outgoing messages|mails, replies and posts}"
write: "{updates and new entries|changes and additions|edits and new records}"
read: "{look-ups|searches and calculations|information requests}"
