package opensearch

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"
	"time"

	opensearchgo "github.com/opensearch-project/opensearch-go/v4"
	"github.com/tidwall/gjson"

	"github.com/polyseme/polyseme/core/api"
	"github.com/polyseme/polyseme/index"
)

// The environment's settings.
const (
	envUsername = "POLYSEME_OPENSEARCH_USERNAME"
	envPassword = "POLYSEME_OPENSEARCH_PASSWORD"
	envAPIKey   = "POLYSEME_OPENSEARCH_API_KEY" // Elasticsearch's
	envCA       = "POLYSEME_OPENSEARCH_CA"      // a file of certificates to trust
	envTimeout  = "POLYSEME_OPENSEARCH_TIMEOUT"
)

const (
	defaultTimeout = 30 * time.Second
	attempts       = 7
	firstPause     = 50 * time.Millisecond // it doubles, so a request is given up after about 3 s
	maxReplySize   = 2 * index.MaxPageSize // a document comes as a string, with escapes
)

// An object is a JSON object.
type object = map[string]any

// IsURL reports whether an index's location is meant for this package.
func IsURL(location string) bool {
	scheme, _, ok := strings.Cut(strings.ToLower(location), "://")
	return ok && (scheme == "http" || scheme == "https")
}

// A client sends requests about one index.
type client struct {
	transport *opensearchgo.Client
	name      string
	url       string // without parameters, for messages
	params    url.Values
	timeout   time.Duration
}

func newClient(location string) (*client, error) {
	u, err := url.Parse(location)
	if err != nil || u.User != nil || strings.Contains(u.Path, "@") { // the URL is not shown, since it may hold a password
		return nil, api.Errorf(api.BadRequest, "an index's URL must be like https://host:9200/name, with credentials in %s and %s", envUsername, envPassword)
	}
	c := &client{params: u.Query(), timeout: defaultTimeout}
	u.Path, c.name = path.Split(strings.TrimRight(u.Path, "/"))
	u.RawPath, u.RawQuery, u.Fragment = "", "", ""
	if c.url = u.String() + c.name; u.Host == "" || !regexp.MustCompile(`^[^-_+\s*,?#"<>|\\][^\s*,?#"<>|\\]*$`).MatchString(c.name) {
		return nil, api.Errorf(api.BadRequest, "%s: the URL must end in the name of one index", c.url)
	}
	for name := range c.params {
		if name != "field" && name != "language" && name != "shards" {
			return nil, api.Errorf(api.BadRequest, "%s: the URL takes the parameters field, language and shards, and no other", c.url)
		}
	}
	if value := os.Getenv(envTimeout); value != "" {
		if c.timeout, err = time.ParseDuration(value); err != nil || c.timeout <= 0 {
			return nil, fmt.Errorf("%s must be a time such as 10s", envTimeout)
		}
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost, transport.DisableCompression = transport.MaxIdleConns, true
	config := opensearchgo.Config{
		Addresses: []string{u.String()}, Username: os.Getenv(envUsername), Password: os.Getenv(envPassword), Transport: transport,
		DisableRetry: true, // its retries see neither a reply that is cut short nor the items of a bulk
	}
	if key := os.Getenv(envAPIKey); key != "" {
		config.Header = http.Header{"Authorization": {"ApiKey " + key}}
	}
	if file := os.Getenv(envCA); file != "" {
		if config.CACert, err = os.ReadFile(file); err != nil {
			return nil, fmt.Errorf("%s: %w", envCA, err)
		}
	}
	c.transport, err = opensearchgo.NewClient(config)
	return c, err
}

// A fault is a failed request, or a failed part of one.
type fault struct {
	status    int // 0 if there was no reply
	kind      string
	reason    string
	transient bool
}

func (f *fault) Error() string { return strings.TrimPrefix(f.kind+": "+f.reason, ": ") }

// faultOf reads an error of OpenSearch's, whose real cause is at the bottom.
func faultOf(status int, e gjson.Result) *fault {
	f := &fault{status: status, reason: cmp.Or(e.Str, http.StatusText(status))}
	f.transient = status == http.StatusTooManyRequests || status >= http.StatusBadGateway
	for _, path := range []string{"failed_shards.0.reason", "root_cause.0"} {
		if cause := e.Get(path); cause.Exists() {
			e = cause
		}
	}
	for ; e.IsObject(); e = e.Get("caused_by") {
		f.kind, f.reason = e.Get("type").Str, cmp.Or(e.Get("reason").Str, f.reason)
	}
	return f
}

// retry calls try until it ends in anything but a transient fault, pausing
// longer each time. Every request of this package is safe to repeat.
func (c *client) retry(ctx context.Context, try func() error) error {
	for attempt := 1; ; attempt++ {
		err := try()
		f, ok := errors.AsType[*fault](err)
		if !ok {
			return err
		} else if !f.transient || attempt == attempts {
			return c.explain(f)
		}
		pause := firstPause << (attempt - 1)
		select {
		case <-time.After(pause/2 + rand.N(pause)):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *client) explain(f *fault) error {
	switch {
	case strings.HasPrefix(f.kind, "too_many_") && strings.HasSuffix(f.kind, "clauses"), strings.Contains(f.reason, "maxClauseCount"):
		return fmt.Errorf("%w (%w)", index.ErrTooManyClauses, f)
	case f.kind == "index_not_found_exception":
		return noIndex{api.Errorf(api.BackEnd, "%s: there is no such index", c.url)}
	case f.status == http.StatusUnauthorized:
		return api.Errorf(api.BackEnd, "%s: the cluster wants credentials, or refused them: set %s and %s", c.url, envUsername, envPassword)
	case f.status == http.StatusTooManyRequests:
		return api.Errorf(api.Busy, "%s: the cluster is still too busy after %d tries: %v", c.url, attempts, f)
	}
	return api.Errorf(api.BackEnd, "%s: %v", c.url, f)
}

type noIndex struct{ error }

func (e noIndex) Unwrap() error { return e.error }

// call sends JSON to a route of the index, and retries.
func (c *client) call(ctx context.Context, method, route string, request any) (reply gjson.Result, err error) {
	var body []byte
	if request != nil {
		if body, err = json.Marshal(request); err != nil {
			return reply, err
		}
	}
	err = c.retry(ctx, func() (err error) {
		if reply, err = c.send(ctx, method, route, body); err != nil {
			return err
		}
		return incomplete(reply)
	})
	return reply, err
}

// incomplete turns a reply that only some shards gave into a fault.
func incomplete(reply gjson.Result) error {
	shards := reply.Get("_shards")
	if failed := shards.Get("failed").Int(); failed > 0 {
		f := faultOf(http.StatusServiceUnavailable, shards.Get("failures.0.reason"))
		f.reason = fmt.Sprintf("%s (%d of %d shards failed)", f.reason, failed, shards.Get("total").Int())
		return f
	}
	switch timedOut := reply.Get("timed_out"); {
	case timedOut.Bool():
		return &fault{reason: "the search timed out in the cluster"}
	case timedOut.Exists() && shards.Get("successful").Int() < shards.Get("total").Int():
		return &fault{reason: "some shards did not answer", transient: true}
	}
	return nil
}

// send makes one attempt.
func (c *client) send(ctx context.Context, method, route string, body []byte) (gjson.Result, error) {
	attempt, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(attempt, method, "/"+url.PathEscape(c.name)+route, bytes.NewReader(body))
	if err != nil {
		return gjson.Result{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	var data strings.Builder
	response, err := c.transport.Stream(request)
	if response != nil {
		defer response.Body.Close()
	}
	if err == nil {
		_, err = io.Copy(&data, io.LimitReader(response.Body, maxReplySize))
	}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch reply := gjson.Parse(data.String()); {
	case ctx.Err() != nil:
		return gjson.Result{}, ctx.Err()
	case data.Len() == maxReplySize:
		return gjson.Result{}, index.PageTooLarge()
	case untrusted:
		return gjson.Result{}, &fault{reason: fmt.Sprintf("%v; to trust your own authority, set %s", err, envCA)}
	case err != nil && attempt.Err() != nil:
		return gjson.Result{}, &fault{reason: fmt.Sprintf("no answer within %v (%s)", c.timeout, envTimeout)}
	case err != nil:
		return gjson.Result{}, &fault{reason: err.Error(), transient: true}
	case response.StatusCode >= http.StatusMultipleChoices:
		return gjson.Result{}, faultOf(response.StatusCode, reply.Get("error"))
	case !reply.IsObject() || !gjson.Valid(reply.Raw):
		return gjson.Result{}, &fault{reason: "the reply is not whole JSON", transient: reply.IsObject()}
	default:
		return reply, nil
	}
}
