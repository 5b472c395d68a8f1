#!/usr/bin/env perl
# Drives the RiveScript module that Perl finds, over the worker protocol (docs/protocol.md).
use 5.016;
use warnings;

use IO::Handle;
use JSON::PP;
use RiveScript;

my $JSON = JSON::PP->new->utf8;

# The library has no error channel for a reply: it answers with one of these.
my $REPLY_ERROR = qr/ERR:[ ](?:No[ ]Reply[ ]Found|Deep[ ]Recursion[^!]*!)/xms;
my $TAG_ERROR   = qr/\[ERR:[ ](?:Can't|Math|No[ ]Object|Object[ ]Not)[ ][^\]]*\]/xms;

my $request_id;

sub write_frame {
    my (%frame) = @_;
    STDOUT->printflush( "\x1e", $JSON->encode( \%frame ), "\n" );
    return;
}

sub emit {
    my ( $event, %fields ) = @_;
    return write_frame( id => $request_id, event => $event, %fields );
}

my %RUN_STEP = (
    source => sub {
        my ( $bot, $step ) = @_;
        if ( !eval { $bot->stream( $step->{text} ); 1 } ) {
            die $@ if $@ !~ /\ASyntax[ ]error/xms;    ## no critic (RequireCarping)
            emit( 'error', message => $@ =~ s/\s+\z//xmsr );
        }
        $bot->sortReplies;
    },
    input => sub {
        my ( $bot, $step ) = @_;
        my $reply = $bot->reply( $step->{user}, $step->{text} );
        return emit( 'error', message => $reply ) if $reply =~ /\A(?:$REPLY_ERROR|$TAG_ERROR)\z/xms;
        return emit( 'reply', text    => "$reply" );
    },
    set => sub {
        my ( $bot, $step ) = @_;
        $bot->setUservar( $step->{user}, $step->{name} => $step->{value} );
    },
    get => sub {
        my ( $bot, $step ) = @_;
        my $value = $bot->getUservar( $step->{user}, $step->{name} ) // 'undefined';
        emit( 'value', value => "$value" );
    },
);

sub answer {
    my ($request) = @_;
    my $bot = RiveScript->new( utf8 => $request->{options}{utf8} ? 1 : 0 );
    if ( $request->{options}{macros} ne 'perl' ) {
        $bot->setHandler( perl => undef );
    }
    for my $step ( @{ $request->{steps} } ) {
        $RUN_STEP{ $step->{do} }->( $bot, $step );
        emit('ok');
    }
    return;
}

write_frame( protocol => 1, version => RiveScript->VERSION =~ s/\Av//xmsr, capabilities => ['macros:perl'] );
while ( defined( my $line = STDIN->getline ) ) {
    my $request = $JSON->decode($line);
    $request_id = $request->{id};
    if   ( eval { answer($request); 1 } ) { emit('done') }
    else                                  { emit( 'crash', message => "$@" ) }
}
