#!/usr/bin/env perl
# Drives the RiveScript module that Perl finds, over the worker protocol (docs/protocol.md).
use 5.016;
use warnings;

use Carp qw(croak);
use IO::Handle;
use JSON::PP;
use RiveScript;
use Storable qw(dclone);

my $JSON = JSON::PP->new->utf8;

# The library has no error channel for a reply: it answers with one of these.
my $REPLY_ERROR = qr/ERR:[ ](?:No[ ]Reply[ ]Found|Deep[ ]Recursion[^!]*!)/xms;
my $TAG_ERROR   = qr/\[ERR:[ ](?:Can't|Math|No[ ]Object|Object[ ]Not)[ ][^\]]*\]/xms;

# The state of the request in flight.
my ( $request_id, $options, $bot, %exported );

sub write_frame {
    my (%frame) = @_;
    STDOUT->printflush( "\x1e", $JSON->encode( \%frame ), "\n" );
    return;
}

sub emit {
    my ( $event, %fields ) = @_;
    return write_frame( id => $request_id, event => $event, %fields );
}

sub emit_value {
    my ($value) = @_;
    return emit( 'value', value => q{} . ( $value // 'undefined' ) );
}

sub restart {
    $bot = RiveScript->new( utf8 => $options->{utf8} ? 1 : 0 );
    return if $options->{macros} eq 'perl';

    # The host's subroutines need the handler too, so it stays, and refuses only source code.
    my $handler = $bot->{handlers}{perl};
    return $bot->setHandler(
        perl => sub {
            my ( $caller, $action, $name, $args ) = @_;
            return '[ERR: Object Not Found]' if $action ne 'call' || !$caller->{objects}{$name};
            return $handler->( $caller, $action, $name, $args );
        }
    );
}

sub stream {
    my ($text) = @_;
    return if eval { $bot->stream($text); 1 };
    die $@ if $@ !~ /\ASyntax[ ]error/xms;    ## no critic (RequireCarping)
    return emit( 'error', message => $@ =~ s/\s+\z//xmsr );
}

sub reply {
    my (%step) = @_;
    my $reply = $bot->reply( $step{user}, $step{text} );
    return emit( 'error', message => $reply ) if $reply =~ /\A(?:$REPLY_ERROR|$TAG_ERROR)\z/xms;
    return emit( 'reply', text    => "$reply" );
}

sub set_subroutine {
    my (%step) = @_;
    return $bot->setSubroutine(
        $step{name} => sub {
            my ( $caller, @args ) = @_;
            my %filling = ( user => $caller->currentUser, args => join q{|}, @args );
            if ( length $step{value} ) {
                $caller->setUservar( $filling{user}, $step{value} => $filling{args} );
            }
            return $step{text} =~ s/[\$](user|args)/$filling{$1}/gxmsr;
        }
    );
}

sub rewrite {
    open my $file, '>:encoding(UTF-8)', \my $written or croak $!;
    $bot->write($file);
    close $file or croak $!;
    utf8::decode($written);
    restart();
    stream($written);
    return $bot->sortReplies;
}

# Each takes the step's fields as a hash.
my %REQUIRED_STEPS = (
    source => sub { my %step = @_; stream( $step{text} ); $bot->sortReplies },
    input  => \&reply,
    set    => sub { my %step = @_; $bot->setUservar( $step{user}, $step{name} => $step{value} ) },
    get    => sub { my %step = @_; emit_value( $bot->getUservar( $step{user}, $step{name} ) ) },
);
my %OPTIONAL_STEPS = (
    stream     => sub { my %step = @_; stream( $step{text} ) },
    set_bot    => sub { my %step = @_; $bot->setVariable( $step{name} => $step{value} ) },
    set_global => sub { my %step = @_; $bot->setGlobal( $step{name} => $step{value} ) },
    set_sub    => sub { my %step = @_; $bot->setSubstitution( $step{name} => $step{value} ); $bot->sortReplies },
    set_person => sub { my %step = @_; $bot->setPerson( $step{name} => $step{value} );       $bot->sortReplies },
    last_match => sub { my %step = @_; emit_value( $bot->lastMatch( $step{user} ) ) },
    subroutine => \&set_subroutine,
    export     => sub { my %step = @_; $exported{ $step{name} } = dclone( $bot->getUservars( $step{user} ) // {} ) },
    import     => sub { my %step = @_; $bot->setUservar( $step{user}, %{ dclone( $exported{ $step{name} } ) } ) },
    freeze     => sub { my %step = @_; $bot->freezeUservars( $step{user} ) },
    thaw       => sub { my %step = @_; $bot->thawUservars( $step{user}, $step{text} => 1 ) },
    clear      => sub { my %step = @_; $bot->clearUservars( $step{user} ) },
    clear_all  => sub { $bot->clearUservars },
    restart    => \&restart,
    rewrite    => \&rewrite,
);
my %STEPS = ( %REQUIRED_STEPS, %OPTIONAL_STEPS );

sub answer {
    my ($request) = @_;
    $options  = $request->{options};
    %exported = ();
    restart();
    for my $step ( @{ $request->{steps} } ) {
        $STEPS{ $step->{do} }->( %{$step} );
        emit('ok');
    }
    return;
}

write_frame(
    protocol     => 1,
    version      => RiveScript->VERSION =~ s/\Av//xmsr,
    capabilities => [ 'macros:perl', keys %OPTIONAL_STEPS ],
);
while ( defined( my $line = STDIN->getline ) ) {
    STDIN->input_line_number(0);    # Or die would add the count of requests to its message.
    my $request = $JSON->decode($line);
    $request_id = $request->{id};
    if   ( eval { answer($request); 1 } ) { emit('done') }
    else                                  { emit( 'crash', message => "$@" ) }
}
